import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import type { OwnEntry } from '../../platform/database/generated/client.js';
import { NamedLists } from './named-lists.js';

const ENTRIES_PER_PAGE = 2_000;

export interface ListSummary {
  name: string;
  entries: number;
}

/** An organization's named lists as they are stored. A list exists by having entries. */
@Injectable()
export class ListDirectory {
  constructor(private readonly database: Database) {}

  async summaries(organizationId: string): Promise<ListSummary[]> {
    const lists = await this.database.prisma.ownEntry.groupBy({
      by: ['list'],
      where: { organizationId, removedAt: null, list: { not: null } },
      orderBy: { list: 'asc' },
      _count: true,
    });
    return lists.map(({ list, _count }) => ({ name: list as string, entries: _count }));
  }

  /** Those of the names that have ever had an entry. */
  async everUsed(organizationId: string, names: string[]): Promise<string[]> {
    const lists = await this.database.prisma.ownEntry.groupBy({
      by: ['list'],
      where: { organizationId, list: { in: names } },
    });
    return lists.map(({ list }) => list as string);
  }

  /** For a replay: these lists, able to answer for any moment from `since` on. */
  async withPast(organizationId: string, names: string[], since: Date): Promise<NamedLists> {
    const lists = new NamedLists();
    const where = {
      organizationId,
      list: { in: names },
      OR: [{ removedAt: null }, { removedAt: { gte: since } }],
    };
    let page: OwnEntry[] = [];
    do {
      const last = page.at(-1);
      page = await this.database.prisma.ownEntry.findMany({
        where: { ...where, ...(last && { id: { gt: last.id } }) },
        orderBy: { id: 'asc' },
        take: ENTRIES_PER_PAGE,
      });
      for (const entry of page) lists.add(entry);
    } while (page.length === ENTRIES_PER_PAGE);
    return lists;
  }
}
