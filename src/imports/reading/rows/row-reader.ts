import type { CsvRow } from '../../../platform/csv/csv-rows.js';
import { ApiError, type FieldError } from '../../../platform/http/api-error.js';
import { parseInput } from '../../../platform/http/input/parse-input.js';
import { findUnstorable } from '../../../platform/http/unstorable.js';
import { checkTransaction } from '../../../transactions/body/check-transaction.js';
import { TransactionRequest } from '../../../transactions/body/transaction.request.js';
import type { ReadRow, RowProblem } from '../read-row.js';
import type { ReadingPlan } from '../reading-plan.js';
import { storable, valueAt } from '../values/cells.js';
import { BodyBuilder, type Draft } from './body-builder.js';
import { LaterTables } from './later-tables.js';
import { RowCells } from './row-cells.js';
import { RowIdentity } from './row-identity.js';
import { shapeProblem } from './row-shape.js';
import { reasonToSkip, summaryIn } from './skipped-rows.js';

/** Stands in for a derived id until the row is known to be valid. */
const ID_TO_COME = 'derived';

/** Says what each row of one file is. Rows must come in file order. */
export class RowReader {
  private readonly builder: BodyBuilder;
  private readonly identity = new RowIdentity();
  private readonly laterTables: LaterTables;
  private readonly derivesIds: boolean;

  constructor(private readonly plan: ReadingPlan) {
    this.builder = new BodyBuilder(plan);
    this.laterTables = new LaterTables(plan);
    this.derivesIds = !('id' in plan.columns);
  }

  read(row: CsvRow): ReadRow {
    const read = this.classify(row);
    if (read.kind === 'skipped') this.laterTables.seeSkipped(row, read.reason);
    else if (read.kind === 'invalid') this.laterTables.seeInvalid(row);
    else if (read.kind === 'payment') this.laterTables.seePayment();
    return read;
  }

  private classify({ line, cells }: CsvRow): ReadRow {
    if (cells.every(isBlank)) return { kind: 'skipped', line, reason: 'blank' };
    const row = new RowCells(cells, this.plan);
    const misshapen = shapeProblem(row);
    if (misshapen) return invalid(line, cells, [misshapen]);
    const summary = row.cell('id') ? undefined : summaryIn(cells);
    if (summary) return { kind: 'skipped', line, reason: summary };

    const draft = this.builder.build(row);
    const request = this.check(draft, row);
    const { timeMs } = draft;
    if (!request || timeMs === undefined) {
      const reason = reasonToSkip(row);
      return reason ? { kind: 'skipped', line, reason } : invalid(line, cells, row.problems);
    }
    if (this.laterTables.problem) return invalid(line, cells, [this.laterTables.problem]);
    if (this.derivesIds) {
      request.id = this.identity.deriveId(request, timeMs, valueAt(cells, this.plan.narration));
    } else {
      const why = this.identity.findRepeat(request);
      if (why) return { kind: 'repeat', line, id: request.id, why };
    }
    return { kind: 'payment', line, request, timeMs };
  }

  /** The checks of the API. What they find is added to the row's problems. */
  private check(draft: Draft, row: RowCells): TransactionRequest | undefined {
    const { body } = draft;
    if (this.derivesIds) body.id = ID_TO_COME;
    const unstorable = row.cells.some(mayBeUnstorable) ? findUnstorable(body) : undefined;
    const errors: FieldError[] = unstorable ? [unstorable] : [];
    let request: TransactionRequest | undefined;
    try {
      request = parseInput(TransactionRequest, body);
      errors.push(...checkTransaction(request, this.plan.plannedAtMs));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      errors.push(...(error.extras.errors ?? []));
    }
    for (const { path, message } of errors) {
      // An amount or a time is only ever missing here because its own fault was noted.
      const isNoted = (path === 'amount' || path === 'timestamp') && body[path] === undefined;
      if (!isNoted) row.reject(draft.fieldAt(path), message);
    }
    return row.problems.length === 0 ? request : undefined;
  }
}

/** Old Windows programs end a file with the character 0x1A. */
function isBlank(cell: string): boolean {
  return cell === '' || cell === '\x1a';
}

function mayBeUnstorable(cell: string): boolean {
  return /[\0\ud800-\udfff]/.test(cell);
}

function invalid(line: number, cells: string[], problems: RowProblem[]): ReadRow {
  return { kind: 'invalid', line, cells: cells.map(storable), problems };
}
