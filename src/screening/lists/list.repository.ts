import { randomUUID } from 'node:crypto';
import type { Sql } from '../../platform/database/sql.js';
import type { HeldEntry } from './list-snapshot.js';

/** An instance that has not reported for this long is taken to have stopped. */
const HOLDER_LIFETIME = `interval '15 seconds'`;
const ENTRIES_PER_PAGE = 200;
const BEFORE_ANY_ID = '00000000-0000-0000-0000-000000000000';

export interface StagedEntry {
  externalId: string;
  digest: string;
  json: string;
  replaces: boolean;
}

const STAGE = `
  INSERT INTO list_entries (list_key, load_id, id, external_id, digest, party, replaces)
  SELECT $1, $2::uuid, * FROM unnest($3::uuid[], $4::text[], $5::text[], $6::jsonb[], $7::boolean[])`;

// A row's two versions are each set once, so pages agree with each other with no open transaction.
const PAGE_AT_VERSION = `
  SELECT id, (party - 'details') || jsonb_build_object(
    'entryId', id, 'listKey', list_key, 'listTitle', coalesce(title, list_key),
    'digest', digest, 'addedIn', added_in) AS entry
  FROM (
    SELECT * FROM list_entries
    WHERE id > $2 AND added_in <= $1 AND (removed_in IS NULL OR removed_in > $1)
    ORDER BY id LIMIT ${ENTRIES_PER_PAGE}
  ) AS page LEFT JOIN screening_lists ON key = list_key
  ORDER BY id`;

export async function latestVersion(sql: Sql): Promise<number> {
  const statement = 'SELECT coalesce(max(version), 0) AS version FROM list_loads';
  const { rows } = await sql.query<{ version: number }>(statement);
  return rows[0]?.version ?? 0;
}

/** The digest of each entry in force, by the publisher's id. */
export async function currentDigests(sql: Sql, listKey: string): Promise<Map<string, string>> {
  const { rows } = await sql.query<{ external_id: string; digest: string }>(
    `SELECT external_id, digest FROM list_entries
     WHERE list_key = $1 AND added_in IS NOT NULL AND removed_in IS NULL`,
    [listKey],
  );
  return new Map(rows.map((row) => [row.external_id, row.digest]));
}

export async function stageEntries(
  sql: Sql,
  load: { id: string; listKey: string },
  entries: StagedEntry[],
): Promise<void> {
  if (entries.length === 0) return;
  await sql.query(STAGE, [
    load.listKey,
    load.id,
    entries.map(() => randomUUID()),
    entries.map((entry) => entry.externalId),
    entries.map((entry) => entry.digest),
    entries.map((entry) => entry.json),
    entries.map((entry) => entry.replaces),
  ]);
}

/** Reads in small pages, between which other work gets its turn. */
export async function* entriesAt(sql: Sql, version: number): AsyncIterable<HeldEntry> {
  let after: string | undefined = BEFORE_ANY_ID;
  while (after !== undefined) {
    const values: unknown[] = [version, after];
    const { rows } = await sql.query<{ id: string; entry: HeldEntry }>(PAGE_AT_VERSION, values);
    for (const row of rows) yield row.entry;
    after = rows.at(-1)?.id;
  }
}

export async function reportHolder(sql: Sql, instanceId: string, version: number): Promise<void> {
  await sql.query(
    `WITH forgotten AS (
       DELETE FROM list_holders WHERE seen_at < now() - interval '1 day' AND instance_id <> $1
     )
     INSERT INTO list_holders (instance_id, version, seen_at) VALUES ($1, $2, now())
     ON CONFLICT (instance_id) DO UPDATE
     SET version = greatest(list_holders.version, $2), seen_at = now()`,
    [instanceId, version],
  );
}

/** The version of each running instance. */
export async function heldVersions(sql: Sql): Promise<number[]> {
  const { rows } = await sql.query<{ version: number }>(
    `SELECT version FROM list_holders WHERE seen_at > now() - ${HOLDER_LIFETIME}`,
  );
  return rows.map((row) => row.version);
}
