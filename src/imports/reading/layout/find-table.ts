import { type CsvRow, parseSample } from '../../../platform/csv/csv-rows.js';
import { SAMPLE_CHARACTERS, SEPARATOR_LINE } from '../../../platform/csv/csv-table.js';
import type { LayoutHints } from '../layout.requests.js';
import { looksLikeAmount } from '../values/amounts.js';
import { cleanCell, filledCount } from '../values/cells.js';
import { looksLikeDate } from '../values/dates.js';
import { isHeaderOf, isKnownHeader } from './header-names.js';

const DELIMITERS = [',', ';', '\t', '|'];
const ROWS_SEARCHED = 200;

export interface Table {
  delimiter: string;
  header?: CsvRow;
  /** The rows of the sample that are not blank, those above the header too. */
  rows: CsvRow[];
  /** Those of them that have a date and an amount. */
  payments: CsvRow[];
}

/** The table that the best of the delimiters makes of the start of a file. */
export async function findTable(sample: string, hints: LayoutHints): Promise<Table> {
  const declared = hints.delimiter ?? SEPARATOR_LINE.exec(sample)?.[1];
  const tables: Table[] = [];
  for (const delimiter of declared ? [declared] : DELIMITERS) {
    tables.push(await readTable(sample, delimiter, hints.headerLine));
  }
  return tables.reduce((best, table) => (meritOf(table) > meritOf(best) ? table : best));
}

async function readTable(sample: string, delimiter: string, headerLine?: number): Promise<Table> {
  const parsed = await parseSample(sample, delimiter);
  const isCutShort = sample.length >= SAMPLE_CHARACTERS && parsed.length > 1;
  const rows = (isCutShort ? parsed.slice(0, -1) : parsed)
    .filter(({ line }, index) => index < ROWS_SEARCHED || line >= (headerLine ?? Infinity))
    .map(({ line, cells }) => ({ line, cells: cells.map(cleanCell) }));
  const payments = rows.filter(({ cells }) => looksLikePayment(cells));
  const header =
    headerLine === undefined
      ? findHeader(rows, payments)
      : rows.find(({ line }) => line === headerLine);
  return { delimiter, header, rows, payments };
}

export function looksLikePayment(cells: string[]): boolean {
  const date = cells.findIndex(looksLikeDate);
  return date >= 0 && cells.some((cell, index) => index !== date && looksLikeAmount(cell));
}

/** The first row that names a date and an amount, or else the fullest row of words above the data. */
function findHeader(rows: CsvRow[], payments: CsvRow[]): CsvRow | undefined {
  const sure = rows.find(({ cells }) => isSureHeader(cells));
  if (sure) return sure;
  const middle = payments[Math.floor(payments.length / 2)];
  const leastCells = Math.max(2, filledCount(middle?.cells ?? []) / 2 + 0.5);
  return rows
    .filter(({ line }) => line < (middle?.line ?? Infinity))
    .filter(({ cells }) => filledCount(cells) >= leastCells && !cells.some(isValue))
    .sort((one, other) => headerMerit(other) - headerMerit(one))[0];
}

export function isSureHeader(cells: string[]): boolean {
  const names = (field: string): boolean => cells.some((cell) => isHeaderOf(field, cell));
  return (
    names('timestamp') && ['amount', 'debit', 'credit'].some(names) && !cells.some(looksLikeDate)
  );
}

function isValue(cell: string): boolean {
  return looksLikeDate(cell) || looksLikeAmount(cell);
}

function headerMerit({ cells }: CsvRow): number {
  return filledCount(cells) + 2 * cells.filter(isKnownHeader).length;
}

function meritOf({ header, payments }: Table): number {
  return (header ? headerMerit(header) : 0) + 2 * filledCount(payments.at(-1)?.cells ?? []);
}
