import { Readable } from 'node:stream';
import { DateTime } from 'luxon';
import { headerKey, openCsvTable, UnreadableCsv } from '../../platform/csv/csv-table.js';
import { ApiError, type FieldError, refuseIfAny } from '../../platform/http/api-error.js';
import { parseInput } from '../../platform/http/input/parse-input.js';
import { type EntryDraft, identityOf, termsOf } from './draft-entry.js';
import { OwnEntryRequest } from './own-entry.requests.js';

export const MAX_ROWS = 20_000;

const FIELDS = [
  'type',
  'value',
  'bankCode',
  'reason',
  'side',
  'action',
  'expiresAt',
  'list',
] as const;
const REQUIRED: Field[] = ['type', 'value', 'reason'];
const EXPIRY_HEADERS = ['expiry', 'expires', 'expirydate'];
const CHOICES: Field[] = ['type', 'side', 'action'];
const DAY = /^\d{4}-\d\d-\d\d$/;

type Field = (typeof FIELDS)[number];

interface Reading {
  timezone: string;
  draft(request: OwnEntryRequest): EntryDraft;
}

/** Reads every row or none: each problem is reported with its line, and nothing is half loaded. */
export async function readEntriesCsv(bytes: Buffer, reading: Reading): Promise<EntryDraft[]> {
  try {
    const isHeader = (cells: string[]): boolean => cells.map(fieldOf).includes('value');
    const { header, rows } = await openCsvTable(() => Readable.from([bytes]), isHeader);
    return await readRows(toColumns(header), rows, reading);
  } catch (error) {
    if (!(error instanceof UnreadableCsv)) throw error;
    const columns = `Its columns are ${FIELDS.join(', ')}`;
    throw ApiError.invalidField('file', `cannot be read. ${error.message} ${columns}`);
  }
}

function fieldOf(header: string): Field | undefined {
  const key = headerKey(header);
  if (EXPIRY_HEADERS.includes(key)) return 'expiresAt';
  return FIELDS.find((field) => headerKey(field) === key);
}

/** A misspelt `side` or `expiresAt` that was passed over would list someone too widely. */
function toColumns(header: string[]): (Field | undefined)[] {
  const columns = header.map(fieldOf);
  const unknown = header.filter((name) => name !== '' && !fieldOf(name));
  const missing = REQUIRED.filter((field) => !columns.includes(field));
  const repeated = columns.filter((field, index) => field && columns.indexOf(field) < index);
  const problems = [
    ...unknown.map((name) => `has a column "${name}", which is none of ${FIELDS.join(', ')}`),
    ...missing.map((field) => `has no column ${field}`),
    ...repeated.map((field) => `has the column ${field} twice`),
  ];
  refuseIfAny(problems.map((message) => ({ path: 'file', message })));
  return columns;
}

async function readRows(
  columns: (Field | undefined)[],
  rows: AsyncIterable<{ line: number; cells: string[] }>,
  reading: Reading,
): Promise<EntryDraft[]> {
  const drafts = new Map<string, EntryDraft>();
  const errors: FieldError[] = [];
  let count = 0;
  for await (const { line, cells } of rows) {
    if (++count > MAX_ROWS) throw ApiError.invalidField('file', `has more than ${MAX_ROWS} rows`);
    try {
      addOnce(drafts, reading.draft(toRequest(columns, cells, reading.timezone)));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      for (const { path, message } of error.extras.errors ?? []) {
        errors.push({ path: `line ${line}: ${path}`, message });
      }
    }
  }
  refuseIfAny(errors);
  if (count === 0) throw ApiError.invalidField('file', 'has no rows under its header');
  return [...drafts.values()];
}

function addOnce(drafts: Map<string, EntryDraft>, draft: EntryDraft): void {
  const earlier = drafts.get(identityOf(draft));
  if (earlier && termsOf(earlier) !== termsOf(draft)) {
    throw ApiError.invalidField(
      'value',
      'is on an earlier line with another reason, action or expiry',
    );
  }
  drafts.set(identityOf(draft), draft);
}

function toRequest(
  columns: (Field | undefined)[],
  cells: string[],
  timezone: string,
): OwnEntryRequest {
  const input: Partial<Record<Field, string>> = {};
  for (const [index, cell] of cells.entries()) {
    const field = columns[index];
    if (cell === '') continue;
    if (!field)
      throw ApiError.invalidField(
        'row',
        'has a cell under no header. Quote text that holds the delimiter',
      );
    if (cell.includes('\0')) throw ApiError.invalidField(field, 'must not hold a NUL character');
    input[field] = CHOICES.includes(field) ? cell.toUpperCase().replace(/[\s-]+/g, '_') : cell;
  }
  if (input.expiresAt) input.expiresAt = toInstant(input.expiresAt, timezone);
  return parseInput(OwnEntryRequest, input);
}

/** A day lasts to its end. Forms such as 01/02/2027 could be read two ways, so they are refused. */
function toInstant(text: string, zone: string): string {
  const isIso = DAY.test(text.slice(0, 10));
  const time = DateTime.fromISO(text.replace(' ', 'T'), { zone });
  const end = DAY.test(text) ? time.plus({ days: 1 }) : time;
  // Exports write 9999-12-31 for "never", and its end is past the last year that can be written.
  const instant = isIso && (end.year > 9999 ? time : end).toISO();
  if (!instant)
    throw ApiError.invalidField('expiresAt', `is "${text}", and must be written like 2027-03-31`);
  return instant;
}
