import type { Alert, Transaction } from '../platform/database/generated/client.js';
import type { Findings } from '../rules/engine/evaluate.js';
import type { Hit } from '../screening/hit.js';
import { evaluationOf } from '../transactions/transaction-presenter.js';

type WithPayment = Alert & { transaction: Transaction };

/** What fired: on the payment, or for a list change on the customer. */
export function findingsOf(alert: WithPayment): Findings {
  return (alert.findings as unknown as Findings | null) ?? evaluationOf(alert.transaction);
}

export function watchlistHitsOf(alert: Alert): Hit[] {
  return (alert.watchlistHits as unknown as Hit[] | null) ?? [];
}

/** Whether closing the alert decides its payment. */
export function holdsPayment({ origin, transaction }: WithPayment): boolean {
  return origin === 'PAYMENT' && transaction.finalDecision === 'REVIEW';
}
