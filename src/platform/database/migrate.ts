import { hash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type pg from 'pg';
import { OperatorError } from '../operator-error.js';
import { PRODUCT_ROOT } from '../product.js';
import { inOwnTransaction } from './own-transaction.js';

// The table, checksum and lock are those of `prisma migrate deploy`, which needs a native engine
// that this avoids. Either tool can follow the other.
export const LEDGER = '_prisma_migrations';
const PRISMA_ADVISORY_LOCK = 72707369;
const CREATE_LEDGER = `
  CREATE TABLE IF NOT EXISTS ${LEDGER} (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;

interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

interface AppliedMigration {
  name: string;
  checksum: string;
  finished: boolean;
}

/**
 * Applies the missing migrations, all or none. Safe when several instances start at once. With
 * `through`, it stops after the migration of that name.
 */
export function migrate(url: string, through?: string): Promise<void> {
  return inOwnTransaction(url, 'BEGIN', async (client) => {
    await client.query('SELECT pg_advisory_xact_lock($1)', [PRISMA_ADVISORY_LOCK]);
    await client.query(CREATE_LEDGER);
    const known = readMigrations();
    if (through && !known.some(({ name }) => name === through)) throw newerRelease(through);
    for (const migration of pendingMigrations(known, await readLedger(client))) {
      if (!through || migration.name <= through) await apply(client, migration);
    }
  });
}

/** Undefined for a database that was never migrated. */
export async function lastMigration(client: pg.Client): Promise<string | undefined> {
  const { rowCount } = await client.query('SELECT WHERE to_regclass($1) IS NOT NULL', [LEDGER]);
  const ledger = rowCount ? await readLedger(client) : [];
  return ledger
    .map(({ name }) => name)
    .sort()
    .at(-1);
}

function readMigrations(): Migration[] {
  const folder = path.join(PRODUCT_ROOT, 'prisma/migrations');
  const names = fs.readdirSync(folder).filter((name) => /^\d+_/.test(name));
  return names.sort().map((name) => {
    const sql = fs.readFileSync(path.join(folder, name, 'migration.sql'), 'utf8');
    return { name, sql, checksum: hash('sha256', sql, 'hex') };
  });
}

async function readLedger(client: pg.Client): Promise<AppliedMigration[]> {
  const { rows } = await client.query<AppliedMigration>(`
    SELECT migration_name AS name, checksum, finished_at IS NOT NULL AS finished
    FROM ${LEDGER} WHERE rolled_back_at IS NULL`);
  return rows;
}

function pendingMigrations(known: Migration[], ledger: AppliedMigration[]): Migration[] {
  for (const { name, checksum, finished } of ledger) {
    const migration = known.find((candidate) => candidate.name === name);
    if (!migration) throw newerRelease(name);
    if (!finished || checksum !== migration.checksum) {
      throw new OperatorError(`Migration ${name} did not finish, or was edited after it ran.`);
    }
  }
  return known.filter(({ name }) => !ledger.some((applied) => applied.name === name));
}

function newerRelease(name: string): OperatorError {
  return new OperatorError(`The data has migration ${name} of a newer release. Upgrade.`);
}

async function apply(client: pg.Client, migration: Migration): Promise<void> {
  await client.query(migration.sql);
  await client.query(
    `INSERT INTO ${LEDGER} (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, now(), 1)`,
    [randomUUID(), migration.checksum, migration.name],
  );
}
