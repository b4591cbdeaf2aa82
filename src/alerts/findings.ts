import type { Alert, Transaction } from '../platform/database/generated/client.js';
import { listedCustomer } from '../rules/controls/identity/customer-standing.js';
import type { Findings } from '../rules/engine/evaluate.js';
import { type Hit, isSanctionsHit } from '../screening/hit.js';
import { evaluationOf } from '../transactions/transaction-presenter.js';

type WithPayment = Alert & { transaction: Transaction };

/** What fired: on the payment, or for a list change on the customer. */
export function findingsOf(alert: WithPayment): Findings {
  return (alert.findings as unknown as Findings | null) ?? evaluationOf(alert.transaction);
}

export function watchlistHitsOf(alert: Alert): Hit[] {
  return (alert.watchlistHits as unknown as Hit[] | null) ?? [];
}

/** On one of the payment's parties, or on record for its customer. */
export function hasSanctionsHit(alert: Alert): boolean {
  const isListed = (alert.triggeredControls as string[]).includes(listedCustomer.id);
  return isListed || watchlistHitsOf(alert).some(isSanctionsHit);
}

/** Whether closing the alert decides its payment. */
export function holdsPayment({ origin, transaction }: WithPayment): boolean {
  return origin === 'PAYMENT' && transaction.finalDecision === 'REVIEW';
}
