import { Injectable } from '@nestjs/common';
import { Settings } from '../../platform/config/settings.js';
import { Database } from '../../platform/database/database.js';
import type { ListEntry, ScreeningList } from '../../platform/database/generated/client.js';
import { ApiError } from '../../platform/http/api-error.js';
import { type Page, type PageQuery, readPage } from '../../platform/http/paging.js';
import { DAY_MS } from '../../platform/time/durations.js';
import type { ListedParty } from '../listed-party.js';
import type {
  ListChange,
  ListEntryResponse,
  ListLoadResponse,
  ListStatus,
} from './list.responses.js';

/** Reads the published lists and their history, which every organization shares. */
@Injectable()
export class ListsService {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  async statuses(): Promise<ListStatus[]> {
    const lists = await this.database.prisma.screeningList.findMany({ orderBy: { key: 'asc' } });
    return Promise.all(lists.map((list) => this.status(list)));
  }

  loads(query: PageQuery): Promise<Page<ListLoadResponse>> {
    const { listLoad } = this.database.prisma;
    return readPage(
      query,
      (range) => listLoad.findMany({ orderBy: [{ startedAt: 'desc' }, { id: 'asc' }], ...range }),
      () => listLoad.count(),
    );
  }

  async changes(loadId: string, query: PageQuery): Promise<Page<ListChange>> {
    const { listLoad, listEntry } = this.database.prisma;
    const load = await listLoad.findUnique({ where: { id: loadId } });
    if (!load) throw ApiError.notFound('load');
    const version = load.version ?? 0;
    const where = {
      OR: [
        { loadId, addedIn: version },
        { removedIn: version, replaced: false },
      ],
    };
    return readPage(
      query,
      async (range) => {
        const entries = await listEntry.findMany({
          where,
          orderBy: { externalId: 'asc' },
          ...range,
        });
        return entries.map((entry) => toChange(entry, version));
      },
      () => listEntry.count({ where }),
    );
  }

  async entry(id: string): Promise<ListEntryResponse> {
    const { listEntry, screeningList } = this.database.prisma;
    const entry = await listEntry.findFirst({ where: { id, addedIn: { not: null } } });
    if (!entry) throw ApiError.notFound('list entry');
    const list = await screeningList.findUnique({ where: { key: entry.listKey } });
    const { id: externalId, type = null, ...party } = partyOf(entry);
    const listTitle = list?.title ?? entry.listKey;
    return {
      id,
      list: entry.listKey,
      listTitle,
      externalId,
      state: stateOf(entry),
      type,
      ...party,
    };
  }

  private async status(list: ScreeningList): Promise<ListStatus> {
    const latest = await this.database.prisma.listLoad.findFirst({
      where: { listKey: list.key, status: { not: 'LOADING' } },
      orderBy: { startedAt: 'desc' },
    });
    const stale = Date.now() - list.freshAt.getTime() > this.settings.listStaleDays * DAY_MS;
    return { ...list, stale, refusal: latest?.reason ?? null };
  }
}

function partyOf(entry: ListEntry): ListedParty {
  return entry.party as unknown as ListedParty;
}

function stateOf({ removedIn, replaced }: ListEntry): string {
  if (removedIn === null) return 'CURRENT';
  return replaced ? 'CHANGED' : 'REMOVED';
}

function toChange(entry: ListEntry, version: number): ListChange {
  const arrival = entry.replaces ? 'CHANGED' : 'ADDED';
  return {
    watchlistId: entry.id,
    externalId: entry.externalId,
    name: partyOf(entry).names[0]?.text ?? '',
    change: entry.addedIn === version ? arrival : 'REMOVED',
  };
}
