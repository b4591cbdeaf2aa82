import type { TransactionRequest } from '../../transactions/body/transaction.request.js';

export interface RowProblem {
  /** The header of the cell at fault, or the field if no column is mapped to it. */
  column: string;
  value: string;
  /** A whole sentence that says what to do. */
  reason: string;
}

interface Row {
  /** The line of the file that the row starts on, counted from 1. */
  line: number;
}

export interface PaymentRow extends Row {
  kind: 'payment';
  /** Valid, as if it had been posted. */
  request: TransactionRequest;
  timeMs: number;
}

export interface InvalidRow extends Row {
  kind: 'invalid';
  cells: string[];
  problems: RowProblem[];
}

/** It has the id of a payment above it, and is no lifecycle update. */
export interface RepeatedRow extends Row {
  kind: 'repeat';
  id: string;
  /** It clashes if its amount, currency or an account differs. */
  why: 'repeat' | 'clash';
}

export interface SkippedRow extends Row {
  kind: 'skipped';
  /** A short label that many rows share, such as `blank` or `balance`. */
  reason: string;
}

/** What became of one row below the header. */
export type ReadRow = PaymentRow | InvalidRow | RepeatedRow | SkippedRow;
