import { isDeepStrictEqual } from 'node:util';
import type pg from 'pg';
import { lastMigration, migrate } from '../database/migrate.js';
import { inOwnTransaction } from '../database/own-transaction.js';
import { wasStarted } from '../database/was-started.js';
import { OperatorError } from '../operator-error.js';
import { parseKeyPath } from '../storage/file-key.js';
import type { FileStore } from '../storage/file-store.js';
import { type Entry, readArchive } from './archive.js';
import {
  FILES,
  FORMAT,
  MANIFEST,
  type Manifest,
  readRowsEntry,
  type Table,
  TABLES,
  TOTALS,
  type Totals,
} from './format.js';
import {
  insertRows,
  listTables,
  PORTABLE_SESSION,
  setSequences,
  withoutConstraints,
} from './tables.js';

export interface Restored extends Totals {
  /** Tables that shared the database, and are not the product's. */
  leftOut: string[];
}

export async function readManifest(file: string): Promise<Manifest> {
  for await (const { name, bytes } of readArchive(file)) {
    const manifest = name === MANIFEST ? (JSON.parse(bytes.toString()) as Manifest) : undefined;
    if (manifest?.format === FORMAT) return manifest;
    break;
  }
  throw new OperatorError(`${file} is not a Maigadi backup, or is one of a newer release.`);
}

/**
 * Rows go into the schema that they came from, in one transaction, and are then migrated like any
 * others. So a backup of an earlier release opens, and one that fails leaves no row behind.
 */
export async function restoreBackup(
  { file, manifest }: { file: string; manifest: Manifest },
  url: string,
  store: FileStore,
): Promise<Restored> {
  if (await wasStarted(url)) throw alreadyUsed();
  await migrate(url, manifest.migration);
  const restored = await inOwnTransaction(url, `BEGIN; ${PORTABLE_SESSION}`, async (client) => {
    await claimUnusedDatabase(client, manifest);
    const tables = await listTables(client);
    checkColumns(tables, manifest);
    const names = new Set(tables.map(({ name }) => name));
    const totals = await withoutConstraints(client, tables, () =>
      load(readArchive(file), { client, store, tables: names }),
    );
    await setSequences(client, manifest.sequences);
    const leftOut = manifest.tables.map(({ name }) => name).filter((name) => !names.has(name));
    return { ...totals, leftOut };
  });
  await migrate(url);
  await inOwnTransaction(url, 'BEGIN', (client) => client.query('ANALYZE'));
  return restored;
}

/** A first start makes the data keys. The lock holds one back until the restore has ended. */
async function claimUnusedDatabase(client: pg.Client, manifest: Manifest): Promise<void> {
  await client.query('LOCK TABLE data_keys');
  const { rowCount } = await client.query('SELECT FROM data_keys');
  if (rowCount || (await lastMigration(client)) !== manifest.migration) throw alreadyUsed();
}

function alreadyUsed(): OperatorError {
  return new OperatorError(
    'This database has been used, and a restore overwrites nothing. ' +
      'Set DATA_DIR to a new folder, or DATABASE_URL to an empty database.',
  );
}

function checkColumns(tables: Table[], manifest: Manifest): void {
  for (const { name, columns } of manifest.tables) {
    const table = tables.find((candidate) => candidate.name === name);
    if (table && !isDeepStrictEqual(table.columns, columns)) {
      throw new OperatorError(`The backup's table ${name} has columns that its release did not.`);
    }
  }
}

interface Target {
  client: pg.Client;
  store: FileStore;
  tables: Set<string>;
}

async function load(entries: AsyncIterable<Entry>, target: Target): Promise<Totals> {
  const found = { rows: 0, files: 0 };
  let expected: unknown;
  for await (const entry of entries) {
    if (entry.name === TOTALS) expected = JSON.parse(entry.bytes.toString());
    if (entry.name.startsWith(TABLES)) found.rows += await loadRows(entry, target);
    if (entry.name.startsWith(FILES)) found.files += await loadFile(entry, target);
  }
  if (!isDeepStrictEqual(found, expected)) {
    throw new OperatorError('The backup does not hold all that was written to it.');
  }
  return found;
}

async function loadRows(entry: Entry, { client, tables }: Target): Promise<number> {
  const { table, rows } = readRowsEntry(entry);
  if (tables.has(table)) await insertRows(client, table, rows);
  return rows.length;
}

async function loadFile({ name, bytes }: Entry, { store }: Target): Promise<number> {
  const key = parseKeyPath(name.slice(FILES.length));
  if (!key) return 0;
  await store.write(key, bytes);
  return 1;
}
