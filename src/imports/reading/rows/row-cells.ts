import { mask } from '../../../platform/crypto/mask.js';
import type { RowProblem } from '../read-row.js';
import type { ReadingPlan } from '../reading-plan.js';
import { storable, valueAt } from '../values/cells.js';
import { namesIdentityNumber } from './shown-cells.js';

const SHOWN_LENGTH = 200;

/** One row while it is read: its cells by field, and what is wrong with them. */
export class RowCells {
  readonly problems: RowProblem[] = [];
  private readonly faulted: string[] = [];

  constructor(
    readonly cells: string[],
    readonly plan: ReadingPlan,
  ) {}

  cell(field: string): string {
    return valueAt(this.cells, this.plan.columns[field]);
  }

  cellOrDefault(field: string): string | undefined {
    return this.cell(field) || this.plan.defaults[field];
  }

  /** `problem` ends a sentence about the field. Only a field's first is kept. */
  reject(field: string, problem: string): undefined {
    if (this.faulted.includes(field)) return;
    this.faulted.push(field);
    const index = this.plan.columns[field] ?? -1;
    const column = this.plan.layout.headers[index] ?? field;
    const value = (this.cells[index] ?? '').slice(0, SHOWN_LENGTH);
    const isProtected = namesIdentityNumber(field) || namesIdentityNumber(column);
    this.problems.push({
      column,
      value: storable(isProtected ? mask(value) : value),
      reason: `The ${field} ${problem}.`,
    });
  }
}
