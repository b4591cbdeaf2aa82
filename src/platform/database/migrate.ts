import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import pg from 'pg';
import { messageOf, OperatorError } from '../operator-error.js';
import { PRODUCT_ROOT } from '../product.js';

// The table, checksum and lock are those of `prisma migrate deploy`, which needs a native engine
// that this avoids. Either tool can follow the other.
const PRISMA_ADVISORY_LOCK = 72707369;
const CREATE_LEDGER = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;
const CONNECT_TIMEOUT_MS = 10_000;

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

/** Applies the missing migrations, all or none. Safe when several instances start at once. */
export async function migrate(
  url: string,
  folder: string = path.join(PRODUCT_ROOT, 'prisma/migrations'),
): Promise<void> {
  const client = await connect(url);
  try {
    await client.query('BEGIN');
    await client.query('SELECT pg_advisory_xact_lock($1)', [PRISMA_ADVISORY_LOCK]);
    await client.query(CREATE_LEDGER);
    const pending = pendingMigrations(readMigrations(folder), await readLedger(client));
    for (const migration of pending) await apply(client, migration);
    await client.query('COMMIT');
  } finally {
    await client.end();
  }
}

async function connect(url: string): Promise<pg.Client> {
  const client = new pg.Client({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  });
  try {
    await client.connect();
    return client;
  } catch (error) {
    throw new OperatorError(`Cannot reach the database (${messageOf(error)}). Check DATABASE_URL.`);
  }
}

function readMigrations(folder: string): Migration[] {
  const names = fs.readdirSync(folder).filter((name) => /^\d+_/.test(name));
  return names.sort().map((name) => {
    const sql = fs.readFileSync(path.join(folder, name, 'migration.sql'), 'utf8');
    return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
  });
}

async function readLedger(client: pg.Client): Promise<AppliedMigration[]> {
  const { rows } = await client.query<AppliedMigration>(`
    SELECT migration_name AS name, checksum, finished_at IS NOT NULL AS finished
    FROM _prisma_migrations WHERE rolled_back_at IS NULL`);
  return rows;
}

function pendingMigrations(known: Migration[], ledger: AppliedMigration[]): Migration[] {
  for (const { name, checksum, finished } of ledger) {
    const migration = known.find((candidate) => candidate.name === name);
    if (!migration) {
      throw new OperatorError(`The database has migration ${name} of a newer release. Upgrade.`);
    }
    if (!finished || checksum !== migration.checksum) {
      throw new OperatorError(`Migration ${name} did not finish, or was edited after it ran.`);
    }
  }
  return known.filter(({ name }) => !ledger.some((applied) => applied.name === name));
}

async function apply(client: pg.Client, migration: Migration): Promise<void> {
  await client.query(migration.sql);
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, now(), 1)`,
    [randomUUID(), migration.checksum, migration.name],
  );
}
