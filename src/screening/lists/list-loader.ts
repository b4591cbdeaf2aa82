import { Injectable } from '@nestjs/common';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { ListLoad, Prisma } from '../../platform/database/generated/client.js';
import { sqlOf } from '../../platform/database/sql.js';
import { Log } from '../../platform/logging/log.js';
import { Edition } from './edition.js';
import {
  currentDigests,
  latestVersion,
  type StagedEntry,
  stageEntries,
} from './list.repository.js';
import { ListRefused, type ListSource } from './readers/list-source.js';

const ENTRIES_PER_INSERT = 250;
const OVERTAKEN = 'A later load of this list began before this one ended.';
const INTERRUPTED = 'The load was interrupted.';

export interface LoadOptions {
  /** File names or a host, for the log that members read. */
  origin: string;
  /** When the source is known to have been current, if not by its own date. */
  freshAt?: Date;
  /** Takes a file that is much smaller or older than the list in force. */
  force?: boolean;
  onProgress?: (fraction: number) => void;
  signal?: AbortSignal;
}

type OpenLoad = ListLoad & { listKey: string };

/**
 * Loads one list. New entries are written unseen while the file is read, and one short commit puts
 * them in force, so a refusal or a crash leaves the old list as it was.
 */
@Injectable()
export class ListLoader {
  constructor(
    private readonly database: Database,
    private readonly log: Log,
  ) {}

  /** Gives the record of the load, which says why if it was refused. */
  async load(source: ListSource, options: LoadOptions): Promise<ListLoad> {
    const load = await this.begin(source.key, options.origin);
    try {
      const edition = await this.stage(load, source, options);
      if (!options.force) {
        edition.refuseIfMuchSmaller();
        await this.refuseIfOlder(source);
      }
      return this.logged(await this.underLock((tx) => apply(tx, load, source, edition, options)));
    } catch (error) {
      const reason = error instanceof ListRefused ? error.message : INTERRUPTED;
      await this.underLock((tx) => abandon(tx, { id: load.id }, reason));
      if (!(error instanceof ListRefused)) throw error;
      return this.logged({ ...load, status: 'REFUSED', reason });
    }
  }

  /** Records a file or download that could not even be opened. */
  async refuse(listKey: string | null, source: string, reason: string): Promise<ListLoad> {
    const data = { listKey, source, reason, status: 'REFUSED' } as const;
    return this.logged(await this.database.prisma.listLoad.create({ data }));
  }

  /** Undefined if there is no such list. */
  remove(listKey: string): Promise<ListLoad | undefined> {
    return this.underLock(async (tx) => {
      const { count } = await tx.screeningList.deleteMany({ where: { key: listKey } });
      if (count === 0) return undefined;
      await abandon(tx, { listKey }, OVERTAKEN);
      const version = (await latestVersion(sqlOf(tx))) + 1;
      const { count: removed } = await tx.listEntry.updateMany({
        where: { listKey, removedIn: null },
        data: { removedIn: version },
      });
      const source = 'removed by the operator';
      return tx.listLoad.create({ data: { listKey, source, status: 'APPLIED', version, removed } });
    });
  }

  /** Also clears away what a crashed load of this list left behind. */
  private begin(listKey: string, source: string): Promise<OpenLoad> {
    return this.underLock(async (tx) => {
      await abandon(tx, { listKey }, OVERTAKEN);
      const load = await tx.listLoad.create({ data: { listKey, source, status: 'LOADING' } });
      return { ...load, listKey };
    });
  }

  private async stage(load: OpenLoad, source: ListSource, options: LoadOptions): Promise<Edition> {
    const { sql } = this.database;
    const edition = new Edition(await currentDigests(sql, load.listKey));
    const pending: StagedEntry[] = [];
    for await (const party of source.read(options.onProgress)) {
      options.signal?.throwIfAborted();
      const entry = edition.take(party);
      if (entry) pending.push(entry);
      if (pending.length === ENTRIES_PER_INSERT) await stageEntries(sql, load, pending.splice(0));
    }
    await stageEntries(sql, load, pending);
    return edition;
  }

  private async refuseIfOlder({ key, publishedAt }: ListSource): Promise<void> {
    const inForce = await this.database.prisma.screeningList.findUnique({ where: { key } });
    if (!publishedAt || !inForce?.publishedAt || publishedAt >= inForce.publishedAt) return;
    throw new ListRefused(
      `The file is dated ${publishedAt.toISOString()}, before the list in force ` +
        `(${inForce.publishedAt.toISOString()}). To go back to it, load it with --force.`,
    );
  }

  /** Loads take turns here, so versions rise in the order of their commits. Reading goes on. */
  private underLock<T>(work: (tx: PrismaTransaction) => Promise<T>): Promise<T> {
    return this.database.longTransaction(async (tx) => {
      await tx.$executeRaw`LOCK TABLE list_loads IN SHARE ROW EXCLUSIVE MODE`;
      return work(tx);
    });
  }

  private logged(load: ListLoad): ListLoad {
    const { listKey: list, status, version, added, changed, removed, reason } = load;
    if (status === 'REFUSED') this.log.warn('A list was refused', { list, reason });
    else this.log.info('A list was loaded', { list, status, version, added, changed, removed });
    return load;
  }
}

async function abandon(
  tx: PrismaTransaction,
  where: Prisma.ListLoadWhereInput,
  reason: string,
): Promise<void> {
  const loadIds = (
    await tx.listLoad.findMany({ where: { ...where, status: { in: ['LOADING', 'REFUSED'] } } })
  ).map(({ id }) => id);
  await tx.listEntry.deleteMany({ where: { loadId: { in: loadIds } } });
  await tx.listLoad.updateMany({
    where: { ...where, status: 'LOADING' },
    data: { status: 'REFUSED', reason },
  });
}

async function apply(
  tx: PrismaTransaction,
  { id, listKey: key }: OpenLoad,
  source: ListSource,
  edition: Edition,
  options: LoadOptions,
): Promise<ListLoad> {
  const { status } = await tx.listLoad.findUniqueOrThrow({ where: { id } });
  if (status !== 'LOADING') throw new ListRefused(OVERTAKEN);
  const { added, changedIds, removedIds, entryCount } = edition;
  const counts = { entryCount, added, changed: changedIds.length, removed: removedIds.length };
  const differs = added + counts.changed + counts.removed > 0;
  const version = differs ? (await latestVersion(sqlOf(tx))) + 1 : null;
  if (version !== null) {
    await tx.$executeRaw`
      UPDATE list_entries SET removed_in = ${version}, replaced = outgoing.replaced
      FROM (
        SELECT unnest(${changedIds}::text[]), true UNION ALL SELECT unnest(${removedIds}::text[]), false
      ) AS outgoing (external_id, replaced)
      WHERE list_key = ${key} AND list_entries.external_id = outgoing.external_id
        AND added_in IS NOT NULL AND removed_in IS NULL`;
    await tx.listEntry.updateMany({ where: { loadId: id }, data: { addedIn: version } });
  }

  const { title, format, publishedAt = null, notes } = source;
  const freshAt = options.freshAt ?? publishedAt ?? new Date();
  const list = { title, format, entryCount, publishedAt, freshAt, ...(version && { version }) };
  await tx.screeningList.upsert({
    where: { key },
    update: list,
    create: { key, version: 0, ...list },
  });
  return tx.listLoad.update({
    where: { id },
    data: { status: differs ? 'APPLIED' : 'UNCHANGED', version, notes, ...counts },
  });
}
