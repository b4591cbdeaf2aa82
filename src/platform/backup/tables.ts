// Rows travel as Postgres's own text for them, which is exact for every type. Unlike pg_dump, this
// needs no program of the server's version, and it works on PGlite.
import pg from 'pg';
import { LEDGER } from '../database/migrate.js';
import type { Table } from './format.js';

const ROWS_PER_PART = 500;

/** Makes the text of values the same on every server, and lets the work take its time. */
export const PORTABLE_SESSION = `
  SET LOCAL DateStyle = 'ISO, YMD';
  SET LOCAL IntervalStyle = 'postgres';
  SET LOCAL extra_float_digits = 1;
  SET LOCAL statement_timeout = 0;
  SET LOCAL idle_in_transaction_session_timeout = 0`;

/** BullMQ's are in another schema. They hold nothing that the outbox cannot queue again. */
export async function listTables(client: pg.Client): Promise<Table[]> {
  const { rows } = await client.query<Table>(
    `SELECT relname AS name, array_agg(attname::text ORDER BY attnum) AS columns
     FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped
     WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r' AND relname <> $1
     GROUP BY relname ORDER BY relname`,
    [LEDGER],
  );
  return rows;
}

export async function* readRows(client: pg.Client, table: string): AsyncIterable<string[]> {
  await client.query(`
    DECLARE backup NO SCROLL CURSOR FOR
    SELECT (stored.*)::text AS text FROM ${pg.escapeIdentifier(table)} AS stored`);
  for (;;) {
    const { rows } = await client.query<{ text: string }>(`FETCH ${ROWS_PER_PART} FROM backup`);
    if (rows.length === 0) break;
    yield rows.map(({ text }) => text);
  }
  await client.query('CLOSE backup');
}

export async function insertRows(client: pg.Client, table: string, rows: string[]): Promise<void> {
  const name = pg.escapeIdentifier(table);
  await client.query(`INSERT INTO ${name} SELECT * FROM unnest($1::${name}[])`, [rows]);
}

export async function readSequences(client: pg.Client): Promise<Record<string, string>> {
  const { rows } = await client.query<{ name: string; value: string }>(
    `SELECT sequencename AS name, last_value::text AS value FROM pg_sequences
     WHERE schemaname = current_schema() AND last_value IS NOT NULL`,
  );
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}

export async function setSequences(
  client: pg.Client,
  sequences: Record<string, string>,
): Promise<void> {
  for (const [name, value] of Object.entries(sequences)) {
    await client.query('SELECT setval(to_regclass(quote_ident($1)), $2)', [name, value]);
  }
}

/**
 * Lets `load` insert rows in any order, with no trigger acting on them. Putting the foreign keys
 * back checks every one. This needs only the tables' owner, and no superuser.
 */
export async function withoutConstraints<T>(
  client: pg.Client,
  tables: Table[],
  load: () => Promise<T>,
): Promise<T> {
  const names = tables.map(({ name }) => pg.escapeIdentifier(name));
  const { rows: keys } = await client.query<{ drop: string; add: string }>(
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
            format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname,
                   pg_get_constraintdef(oid)) AS add
     FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY($1::regclass[])`,
    [names],
  );
  for (const { drop } of keys) await client.query(drop);
  for (const name of names) await client.query(`ALTER TABLE ${name} DISABLE TRIGGER USER`);
  const result = await load();
  for (const name of names) await client.query(`ALTER TABLE ${name} ENABLE TRIGGER USER`);
  for (const { add } of keys) await client.query(add);
  return result;
}
