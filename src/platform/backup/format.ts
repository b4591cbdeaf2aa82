// A backup holds these entries, in this order:
//   manifest.json
//   files/ORGANIZATION/ID    as stored, so encrypted
//   tables/NAME/N.jsonl      a JSON string for each row, holding Postgres's own text for it
//   totals.json
import type { WrappedKey } from '../crypto/data-keys.js';
import type { Entry } from './archive.js';

export const FORMAT = 'maigadi-backup-1';
export const MANIFEST = 'manifest.json';
export const TOTALS = 'totals.json';
export const FILES = 'files/';
export const TABLES = 'tables/';

export interface Table {
  name: string;
  /** In the order of the values in a row's text. */
  columns: string[];
}

export interface Manifest {
  format: typeof FORMAT;
  productVersion: string;
  takenAt: string;
  /** The last one that had run. */
  migration: string;
  /** So that a wrong master key is found before anything is restored. */
  dataKeys: WrappedKey[];
  tables: Table[];
  /** The last value of each. */
  sequences: Record<string, string>;
}

export interface Totals {
  rows: number;
  files: number;
}

export function jsonEntry(name: string, value: Manifest | Totals): Entry {
  return { name, bytes: Buffer.from(JSON.stringify(value)) };
}

export function rowsEntry(table: string, part: number, rows: string[]): Entry {
  const lines = rows.map((row) => JSON.stringify(row));
  return { name: `${TABLES}${table}/${part}.jsonl`, bytes: Buffer.from(lines.join('\n')) };
}

export function readRowsEntry({ name, bytes }: Entry): { table: string; rows: string[] } {
  const lines = bytes.toString().split('\n');
  return {
    table: name.slice(TABLES.length, name.lastIndexOf('/')),
    rows: lines.map((line) => JSON.parse(line) as string),
  };
}
