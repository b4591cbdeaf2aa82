import { headerKey } from '../../../platform/csv/csv-table.js';
import { IMPORT_FIELDS } from '../fields.js';
import { storable } from '../values/cells.js';
import { signInHeader } from '../values/currency-signs.js';
import { zoneInHeader } from '../values/times.js';
import { HEADER_WORDS, SHORT_WORDS } from './header-words.js';

const MAX_HEADER_LENGTH = 255;

/** For each field, the keys of the headers that may hold it, the surest first. */
export const KEYS_BY_FIELD: ReadonlyMap<string, string[]> = new Map(
  IMPORT_FIELDS.map(({ name }) => [
    name,
    [headerKey(name), ...(HEADER_WORDS[name]?.split(/\s+/) ?? [])],
  ]),
);
const KNOWN_KEYS = new Set([...KEYS_BY_FIELD.values()].flat());

/** What a header says, without a unit or zone: `Txn Amt (NGN)` gives `transactionamount`. */
export function meaningOf(header: string): string {
  const short = header.slice(0, MAX_HEADER_LENGTH);
  if (KNOWN_KEYS.has(headerKey(short))) return headerKey(short);
  // `(?)` is what is left of a currency sign that the file's code page did not have.
  const hasSuffix = signInHeader(short) ?? zoneInHeader(short) ?? /\(\?\)$/.exec(short)?.[0];
  const bare = hasSuffix === undefined ? short : short.replace(/[([][^([]*$|[\s_][^\s_]+$/, '');
  const words = bare.split(/[\s_.-]+|(?<=[a-z])(?=[A-Z])/).map(headerKey);
  return words.map((word) => SHORT_WORDS.get(word) ?? word).join('');
}

export function isKnownHeader(header: string): boolean {
  return KNOWN_KEYS.has(meaningOf(header));
}

export function isHeaderOf(field: string, header: string): boolean {
  return KEYS_BY_FIELD.get(field)?.includes(meaningOf(header)) ?? false;
}

/** A name for each of `width` columns: `Column 4` for one with none, `Fee (2)` for a second Fee. */
export function uniqueHeaders(cells: string[], width: number): string[] {
  const names = new Set<string>();
  for (let index = 0; index < width; index++) {
    const written = (cells[index] ?? '').replace(/\s+/g, ' ').slice(0, MAX_HEADER_LENGTH);
    const base = storable(written) || `Column ${index + 1}`;
    let name = base;
    for (let copy = 2; names.has(name); copy++) name = `${base} (${copy})`;
    names.add(name);
  }
  return [...names];
}
