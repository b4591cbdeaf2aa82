import { Injectable } from '@nestjs/common';
import { Mutex } from 'async-mutex';
import { LRUCache } from 'lru-cache';
import { Database } from '../../platform/database/database.js';
import type { OwnEntry } from '../../platform/database/generated/client.js';
import { OwnList } from './own-list.js';

const MAX_CACHED_ENTRIES = 1_000_000;
const WEIGHT_OF_AN_EMPTY_LIST = 100;
const ENTRIES_PER_PAGE = 500;

interface Cached {
  list: OwnList;
  catchingUp: Mutex;
}

/** Each organization's own list in memory. It catches up by reading only what has changed. */
@Injectable()
export class OwnLists {
  private readonly cache = new LRUCache<string, Cached>({
    maxSize: MAX_CACHED_ENTRIES,
    sizeCalculation: ({ list }) => list.size + WEIGHT_OF_AN_EMPTY_LIST,
  });

  constructor(private readonly database: Database) {}

  /** The list as of this ruleset version, or later. */
  async at(organizationId: string, rulesetVersion: number): Promise<OwnList> {
    const cached = this.cache.get(organizationId) ?? {
      list: new OwnList(),
      catchingUp: new Mutex(),
    };
    const { list, catchingUp } = cached;
    if (list.revision >= rulesetVersion) return list;
    this.cache.set(organizationId, cached);
    await catchingUp.runExclusive(() => this.catchUp(organizationId, list, rulesetVersion));
    // A new value, so that the cache weighs it again.
    this.cache.set(organizationId, { ...cached });
    return list;
  }

  private async catchUp(organizationId: string, list: OwnList, to: number): Promise<void> {
    if (list.revision >= to) return;
    let page: OwnEntry[] = [];
    do {
      page = await this.readPage(organizationId, list.revision, page.at(-1));
      for (const entry of page) list.take(entry);
    } while (page.length === ENTRIES_PER_PAGE);
    list.revision = to;
  }

  private readPage(organizationId: string, seen: number, last?: OwnEntry): Promise<OwnEntry[]> {
    const later = { revision: { gt: last?.revision ?? seen } };
    const alongside = last ? [{ revision: last.revision, id: { gt: last.id } }] : [];
    return this.database.prisma.ownEntry.findMany({
      where: { organizationId, OR: [later, ...alongside] },
      orderBy: [{ revision: 'asc' }, { id: 'asc' }],
      take: ENTRIES_PER_PAGE,
    });
  }
}
