import type { Prospect } from '../../transactions/ingestion.service.js';
import type { PaymentRow, ReadRow, SkippedRow } from '../reading/read-row.js';
import type { RowCounts, RowError, SkippedRows } from './checking.responses.js';
import { DUPLICATE_REASONS, errorsOf } from './describe-row.js';

const MAX_LISTED = 200;

/** Counts each row of a file once, and keeps the first few that are at fault. */
export class RowTally {
  readonly errors: RowError[] = [];
  readonly duplicates: RowError[] = [];
  private readonly skippedByReason = new Map<string, SkippedRows>();
  private readonly tallied = {
    validRows: 0,
    invalidRows: 0,
    duplicateRows: 0,
    conflictingRows: 0,
    skippedRows: 0,
  };

  get counts(): RowCounts {
    const { validRows, invalidRows, duplicateRows } = this.tallied;
    return { totalRows: validRows + invalidRows + duplicateRows, ...this.tallied };
  }

  get skipped(): SkippedRows[] {
    return [...this.skippedByReason.values()];
  }

  /** Gives the rows to import. `prospects` has one for each payment, or is empty if none was looked up. */
  add(rows: ReadRow[], prospects: Prospect[]): PaymentRow[] {
    const valid: PaymentRow[] = [];
    let payments = 0;
    for (const row of rows) {
      if (row.kind === 'skipped') this.addSkipped(row);
      else if (row.kind === 'invalid') this.addInvalid(errorsOf(row));
      else if (row.kind === 'repeat') this.addDuplicate(row.line, row.id, row.why);
      else {
        const prospect = prospects[payments++] ?? 'new';
        if (prospect === 'new') valid.push(row);
        else this.addDuplicate(row.line, row.request.id, prospect);
      }
    }
    this.tallied.validRows += valid.length;
    return valid;
  }

  private addSkipped({ line, reason }: SkippedRow): void {
    this.tallied.skippedRows++;
    const group = this.skippedByReason.get(reason) ?? { reason, rows: 0, firstRow: line };
    group.rows++;
    this.skippedByReason.set(reason, group);
  }

  private addInvalid(errors: RowError[]): void {
    this.tallied.invalidRows++;
    this.errors.push(...errors.slice(0, MAX_LISTED - this.errors.length));
  }

  private addDuplicate(row: number, id: string, why: keyof typeof DUPLICATE_REASONS): void {
    this.tallied.duplicateRows++;
    if (why === 'conflict' || why === 'clash') this.tallied.conflictingRows++;
    if (this.duplicates.length >= MAX_LISTED) return;
    this.duplicates.push({ row, column: 'id', value: id, reason: DUPLICATE_REASONS[why] });
  }
}
