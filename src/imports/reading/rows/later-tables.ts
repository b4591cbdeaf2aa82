import type { CsvRow } from '../../../platform/csv/csv-rows.js';
import { headerKey } from '../../../platform/csv/csv-table.js';
import { uniqueHeaders } from '../layout/header-names.js';
import { readTitleLines } from '../layout/title-lines.js';
import type { RowProblem } from '../read-row.js';
import type { ReadingPlan } from '../reading-plan.js';

/** Notices a table further down that the plan would misread: of another account, or in other columns. */
export class LaterTables {
  /** Why the rows that come now cannot be read, if so. */
  problem?: RowProblem;
  /** As the lines since the last valid payment state it: a new page need not repeat it. */
  private account?: string;

  constructor(private readonly plan: ReadingPlan) {}

  seePayment(): void {
    this.account = undefined;
  }

  seeSkipped(row: CsvRow, reason: string): void {
    if (reason === 'header') this.problem = this.problemUnder(row);
    else this.account = readTitleLines([row])['account.number'] ?? this.account;
  }

  private problemUnder({ line, cells }: CsvRow): RowProblem | undefined {
    const { columns, layout } = this.plan;
    const headers = uniqueHeaders(cells, layout.headers.length).map(headerKey);
    const moved = Object.values(columns).find(
      (index) => headers[index] !== headerKey(layout.headers[index] ?? ''),
    );
    const problem = (column: string, difference: string): RowProblem => ({
      column,
      value: '',
      reason: `The table that starts on line ${line} ${difference}. Import it as a file of its own.`,
    });
    if (moved !== undefined) return problem(layout.headers[moved] ?? '', 'has other columns');

    const first = layout.stated['account.number'];
    if (!first || 'account.number' in columns) return undefined;
    const isOther = this.account !== undefined && this.account !== first;
    return isOther ? problem('account.number', 'is of another account') : undefined;
  }
}
