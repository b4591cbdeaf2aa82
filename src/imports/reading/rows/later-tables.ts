import type { CsvRow } from '../../../platform/csv/csv-rows.js';
import { headerKey } from '../../../platform/csv/csv-table.js';
import { isSureHeader } from '../layout/find-table.js';
import { uniqueHeaders } from '../layout/header-names.js';
import { readTitleLines } from '../layout/title-lines.js';
import type { RowProblem } from '../read-row.js';
import type { ReadingPlan } from '../reading-plan.js';
import { looksLikeDate } from '../values/dates.js';

/**
 * Notices a table further down that the plan would misread: of another account or currency, or in
 * other columns.
 */
export class LaterTables {
  private ofColumns?: RowProblem;
  private ofTitle?: RowProblem;
  /** As the lines since the last valid payment state it: a new page need not repeat it. */
  private stated: Record<string, string> = {};

  constructor(private readonly plan: ReadingPlan) {}

  /** Why the rows that come now cannot be read, if so. */
  get problem(): RowProblem | undefined {
    return this.ofColumns ?? this.ofTitle;
  }

  seePayment(): void {
    this.stated = {};
  }

  seeSkipped(row: CsvRow, reason: string): void {
    if (reason === 'header' || isSureHeader(row.cells)) {
      this.ofColumns = this.otherColumns(row);
      this.ofTitle = this.otherTitle(row.line);
      return;
    }
    Object.assign(this.stated, readTitleLines([row]));
    if (this.isSureTitle(row)) this.ofTitle = this.otherTitle(row.line);
  }

  /** A title or a header can look like a broken payment, but has no date. */
  seeInvalid(row: CsvRow): void {
    if (!row.cells.some(looksLikeDate)) this.seeSkipped(row, 'invalid');
  }

  /** The second line of a narration may name an account too, but not from the first column. */
  private isSureTitle({ line, cells }: CsvRow): boolean {
    if (!cells[0] || this.plan.narration === 0) return false;
    return Object.keys(readTitleLines([{ line, cells: cells.slice(0, 2) }])).length > 0;
  }

  private otherColumns({ line, cells }: CsvRow): RowProblem | undefined {
    const { columns, layout } = this.plan;
    const headers = uniqueHeaders(cells, layout.headers.length).map(headerKey);
    const moved = Object.values(columns).find(
      (index) => headers[index] !== headerKey(layout.headers[index] ?? ''),
    );
    if (moved === undefined) return undefined;
    return problemOf(line, layout.headers[moved] ?? '', 'has other columns');
  }

  private otherTitle(line: number): RowProblem | undefined {
    const { layout, currency } = this.plan;
    if (this.differs('account.number', layout.stated['account.number'])) {
      return problemOf(line, 'account.number', 'is of another account');
    }
    if (this.differs('currency', layout.stated.currency ?? currency)) {
      return problemOf(line, 'currency', 'is in another currency');
    }
    return undefined;
  }

  private differs(field: string, first: string | undefined): boolean {
    if (!first || field in this.plan.columns) return false;
    return (this.stated[field] ?? first) !== first;
  }
}

function problemOf(line: number, column: string, difference: string): RowProblem {
  const reason = `The table that starts on line ${line} ${difference}. Import it as a file of its own.`;
  return { column, value: '', reason };
}
