import type { Decision } from '../../platform/database/generated/enums.js';
import type { Column } from '../../platform/database/sql.js';
import type { LifecycleStatus } from '../../rules/engine/payment-body.js';
import type { TransactionState } from './decided-transaction.js';

/**
 * How a `TransactionState` is read from and written to the `transactions` table. A challenged payment
 * never counts as stopped by an analyst: its row looks the same as that of a failed challenge.
 */
export const SELECT_STATE = `amount_minor, base_amount_minor, base_currency, lifecycle_status,
  final_decision, decision = 'REVIEW' AND final_decision = 'BLOCK' AS stopped_by_analyst`;

export interface StateRow {
  amount_minor: string;
  base_amount_minor: string | null;
  base_currency: string;
  lifecycle_status: LifecycleStatus | null;
  final_decision: Decision;
  stopped_by_analyst: boolean;
}

export function readState(row: StateRow): TransactionState {
  return {
    amountMinor: BigInt(row.amount_minor),
    baseAmountMinor: row.base_amount_minor === null ? undefined : BigInt(row.base_amount_minor),
    baseCurrency: row.base_currency,
    lifecycleStatus: row.lifecycle_status ?? undefined,
    finalDecision: row.final_decision,
    stoppedByAnalyst: row.stopped_by_analyst,
  };
}

export const STATE_COLUMNS: Column<{ transaction: { state: TransactionState } }>[] = [
  ['amount_minor', 'bigint', ({ transaction }) => transaction.state.amountMinor],
  ['base_amount_minor', 'numeric', ({ transaction }) => transaction.state.baseAmountMinor],
  ['base_currency', 'text', ({ transaction }) => transaction.state.baseCurrency],
  ['lifecycle_status', 'text', ({ transaction }) => transaction.state.lifecycleStatus],
  ['final_decision', 'decision', ({ transaction }) => transaction.state.finalDecision],
];
