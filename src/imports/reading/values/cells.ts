import { trimCell } from '../../../platform/csv/csv-rows.js';

/** `="0123"`, `'0123'` and `'0123`: how exports keep a spreadsheet from eating leading zeros. */
const GUARDED = /^(?:="([^"]*)"|'([\w -]+)'|'([+-]?\d[\d.,]*))$/;
const PLACEHOLDER = /^(?:[-–—/]+|n\/a|nil|null|\\N)$/i;

/** Why a cell cannot be read, as the end of a sentence about it. */
export class Unreadable {
  constructor(readonly problem: string) {}
}

export function cleanCell(written: string): string {
  const cell = trimCell(written);
  if (cell.startsWith('=') || cell.startsWith("'")) return cell.replace(GUARDED, '$1$2$3');
  return cell.includes('\r') ? cell.replace(/\r\n?/g, '\n') : cell;
}

/** The cell of a column, or nothing where it only stands in for a value, as `--` does. */
export function valueAt(cells: string[], index: number | undefined): string {
  const cell = index === undefined ? '' : (cells[index] ?? '');
  return cell.length <= 4 && PLACEHOLDER.test(cell) ? '' : cell;
}

/** How many cells there are up to the last that is filled. */
export function usedWidth(cells: string[]): number {
  return cells.findLastIndex((cell) => cell !== '') + 1;
}

export function filledCount(cells: string[]): number {
  return cells.filter((cell) => cell !== '').length;
}

/** Text that the database takes, for showing a cell that it would not. */
export function storable(text: string): string {
  return text.replace(/[\0\p{Surrogate}]/gu, '\ufffd');
}
