import { looksLikePayment } from '../layout/find-table.js';
import type { RowProblem } from '../read-row.js';
import { filledCount, usedWidth } from '../values/cells.js';
import { looksLikeDate } from '../values/dates.js';
import type { RowCells } from './row-cells.js';

/** What shows that the cells of a row are not under the headers that they belong to. */
export function shapeProblem(row: RowCells): RowProblem | undefined {
  const { cells } = row;
  const { headers, width, delimiter } = row.plan.layout;
  const runOn = cells.findIndex((cell) => isRunOn(cell, delimiter, headers.length));
  if (runOn >= 0) {
    return {
      column: headers[runOn] ?? `Column ${runOn + 1}`,
      value: '',
      reason:
        'A quotation mark is not closed, so the next lines were read into this cell. Close it.',
    };
  }
  if (isAllInOneCell(cells)) {
    return {
      column: headers[0] ?? '',
      value: '',
      reason: `The whole row is in its first cell. Split it into columns at each "${delimiter}".`,
    };
  }
  if (cells.length <= headers.length || (usedWidth(cells) <= width && !hasSplitAmount(row))) {
    return undefined;
  }
  return {
    column: `Column ${headers.length + 1}`,
    value: '',
    reason: `The row has ${cells.length} cells and the header has ${headers.length}. Put quotation marks around any value that contains "${delimiter}".`,
  };
}

/**
 * The parser leaves the opening quotation mark on a cell that it could not close properly. One that
 * a stray mark further down did close, as in `TV 24"`, holds a whole row's cells, with its date.
 */
function isRunOn(cell: string, delimiter: string, columnCount: number): boolean {
  if (!cell.includes('\n') || !cell.includes(delimiter)) return false;
  if (cell.startsWith('"')) return true;
  const parts = cell.split(delimiter);
  return (
    parts.length >= columnCount && parts.flatMap((part) => part.split('\n')).some(looksLikeDate)
  );
}

/** A spreadsheet that expected another delimiter saves a line so. */
function isAllInOneCell(cells: string[]): boolean {
  if (cells[1] || filledCount(cells) !== 1) return false;
  const parts = (cells[0] ?? '').split(/[,;\t|]/);
  return parts.length > 2 && looksLikePayment(parts);
}

/** An unquoted `1,500.00` pushes the row's last cell out, which does not show if that is empty. */
function hasSplitAmount({ cells, plan }: RowCells): boolean {
  if (plan.layout.delimiter !== ',' || cells.length <= plan.layout.width) return false;
  return [plan.columns.amount, plan.columns.debit, plan.columns.credit].some(
    (index) =>
      index !== undefined &&
      /^\D*\d{1,3},(?:\d{3}(?:\.\d+)?|\d\d)$/.test(`${cells[index]},${cells[index + 1]}`),
  );
}
