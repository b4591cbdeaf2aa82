import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { INestApplication } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import type { ListLoad } from '../../platform/database/generated/client.js';
import { OperatorError } from '../../platform/operator-error.js';
import { MINUTE_MS } from '../../platform/time/durations.js';
import { ListLoader } from '../../screening/lists/list-loader.js';
import { ListUpdater } from '../../screening/lists/list-updater.js';
import { heldVersions } from '../../screening/lists/list.repository.js';
import { ListsService } from '../../screening/lists/lists.service.js';
import { type ListOptions, ListRefused } from '../../screening/lists/readers/list-source.js';
import { recogniseLists } from '../../screening/lists/readers/recognise-lists.js';
import { progressOf } from '../progress.js';
import { withApplication } from '../with-application.js';

const PATIENCE_MS = 2 * MINUTE_MS;

export interface ImportOptions extends Pick<ListOptions, 'title' | 'kind' | 'dateOrder'> {
  list?: string;
  column?: Record<string, string>;
  force?: boolean;
}

export function importLists(files: string[], options: ImportOptions): Promise<void> {
  const { list: key, column: columns, force, ...rest } = options;
  // npm runs a script in the package's folder, and says where it was called from.
  const paths = files.map((file) => path.resolve(process.env.INIT_CWD ?? '.', file));
  return withApplication(async (app) => {
    const loader = app.get(ListLoader);
    const loads: ListLoad[] = [];
    try {
      for (const source of await recogniseLists(paths, { key, columns, ...rest })) {
        console.log(`${source.key}: reading ${namesOf(source.files)} as ${source.format}`);
        const onProgress = progressOf(source.key);
        loads.push(
          shown(await loader.load(source, { origin: namesOf(source.files), force, onProgress })),
        );
      }
    } catch (error) {
      if (!(error instanceof ListRefused)) throw error;
      loads.push(shown(await loader.refuse(key ?? null, namesOf(paths), error.message)));
    }
    await finish(app, loads);
  });
}

export function updateLists(keys: string[], { force }: { force?: boolean }): Promise<void> {
  return withApplication(async (app) => {
    const updater = app.get(ListUpdater);
    const unknown = keys.find((key) => !updater.downloads.some((one) => one.key === key));
    if (unknown) throw new OperatorError(`LIST_SOURCES has no list ${unknown}.`);
    const loads: ListLoad[] = [];
    const wanted = updater.downloads.filter(({ key }) => keys.length === 0 || keys.includes(key));
    for (const one of wanted) {
      console.log(`${one.key}: downloading from ${new URL(one.url).host}`);
      loads.push(shown(await updater.update(one, { force, onProgress: progressOf(one.key) })));
    }
    await finish(app, loads);
  });
}

export function removeList(key: string): Promise<void> {
  return withApplication(async (app) => {
    const load = await app.get(ListLoader).remove(key);
    if (!load) throw new OperatorError(`There is no list ${key}. See: maigadi lists status`);
    await finish(app, [shown(load)]);
  });
}

export function showLists(): Promise<void> {
  return withApplication(async (app) => {
    const lists = await app.get(ListsService).statuses();
    if (lists.length === 0) console.log('No list is loaded. Run: maigadi lists update');
    for (const { key, title, entryCount, freshAt, stale, refusal } of lists) {
      const age = `current as of ${freshAt.toISOString()}${stale ? ' (stale)' : ''}`;
      console.log(`${key}: ${title}, ${entryCount} entries, ${age}`);
      if (refusal) console.log(`  Its latest load was refused: ${refusal}`);
    }
  });
}

function namesOf(files: string[]): string {
  return files.map((file) => path.basename(file)).join(', ');
}

function shown(load: ListLoad): ListLoad {
  const { listKey, source, status, version, entryCount, added, changed, removed, reason } = load;
  const counts = `${added} added, ${changed} changed, ${removed} removed`;
  if (status === 'REFUSED') console.error(`${listKey ?? source}: refused. ${reason}`);
  else if (status === 'UNCHANGED') console.log(`${listKey}: unchanged, ${entryCount} entries`);
  else console.log(`${listKey}: version ${version}, ${entryCount} entries (${counts})`);
  for (const note of load.notes) console.log(`  ${note}`);
  return load;
}

async function finish(app: INestApplication, loads: ListLoad[]): Promise<void> {
  const version = Math.max(0, ...loads.map((load) => load.version ?? 0));
  if (version > 0) await waitForInstances(app.get(Database), version);
  if (loads.some(({ status }) => status === 'REFUSED')) {
    throw new OperatorError(
      'What was refused changed nothing: the earlier list, if any, stays in force.',
    );
  }
}

/** So that a payment sent after the command ends is screened against what it loaded. */
async function waitForInstances({ sql }: Database, version: number): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  let held = await heldVersions(sql);
  while (held.some((one) => one < version) && Date.now() < deadline) {
    await sleep(100);
    held = await heldVersions(sql);
  }
  const ready = held.filter((one) => one >= version).length;
  if (held.length > 0) console.log(`In force on ${ready} of ${held.length} running instances.`);
}
