import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import type pg from 'pg';
import type { WrappedKey } from '../crypto/data-keys.js';
import { lastMigration } from '../database/migrate.js';
import { inOwnTransaction } from '../database/own-transaction.js';
import { requireStarted } from '../database/was-started.js';
import { OperatorError } from '../operator-error.js';
import { PRODUCT_VERSION } from '../product.js';
import { flushNameOf } from '../storage/disk.js';
import { keyPath } from '../storage/file-key.js';
import type { FileStore } from '../storage/file-store.js';
import { type Entry, writeArchive } from './archive.js';
import {
  FILES,
  FORMAT,
  jsonEntry,
  MANIFEST,
  type Manifest,
  rowsEntry,
  TOTALS,
  type Totals,
} from './format.js';
import { listTables, PORTABLE_SESSION, readRows, readSequences } from './tables.js';

const SNAPSHOT = `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${PORTABLE_SESSION}`;

const NAMES_FILES = `
  SELECT WHERE EXISTS (SELECT FROM case_files)
     OR EXISTS (SELECT FROM artifacts WHERE status IN ('uploaded', 'processed'))`;

/** Takes the database as of one instant. The archive gets its name only once it is whole. */
export async function writeBackup(file: string, url: string, store: FileStore): Promise<Totals> {
  const draft = `${file}.${randomUUID()}.partial`;
  const totals = { rows: 0, files: 0 };
  await requireStarted(url);
  try {
    const namesFiles = await inOwnTransaction(url, SNAPSHOT, async (client) => {
      const manifest = await describeDatabase(client);
      await writeArchive(draft, entries(client, store, manifest, totals));
      return Boolean((await client.query(NAMES_FILES)).rowCount);
    });
    await fs.rename(draft, file);
    await flushNameOf(file);
    if (namesFiles && totals.files === 0) {
      throw new OperatorError(
        `${file} holds the database alone: none of its files is in ${store.place}. ` +
          'Check DATA_DIR or S3_BUCKET, and back up again.',
      );
    }
    return totals;
  } finally {
    await fs.rm(draft, { force: true });
  }
}

async function describeDatabase(client: pg.Client): Promise<Manifest> {
  const migration = (await lastMigration(client)) as string;
  const keys = await client.query<WrappedKey>('SELECT id, wrapped FROM data_keys');
  return {
    format: FORMAT,
    productVersion: PRODUCT_VERSION,
    takenAt: new Date().toISOString(),
    migration,
    dataKeys: keys.rows,
    tables: await listTables(client),
    sequences: await readSequences(client),
  };
}

/**
 * A file is stored before the row that names it, so each one that the snapshot names is there.
 * Files come first, which leaves the least time for one of them to be deleted.
 */
async function* entries(
  client: pg.Client,
  store: FileStore,
  manifest: Manifest,
  totals: Totals,
): AsyncIterable<Entry> {
  yield jsonEntry(MANIFEST, manifest);
  for await (const key of store.list()) {
    const bytes = await store.read(key);
    if (!bytes) continue;
    totals.files++;
    yield { name: FILES + keyPath(key), bytes };
  }
  for (const { name } of manifest.tables) {
    let part = 0;
    for await (const rows of readRows(client, name)) {
      totals.rows += rows.length;
      yield rowsEntry(name, ++part, rows);
    }
  }
  yield jsonEntry(TOTALS, totals);
}
