import type { Schemas } from '../api/client';
import { useCan, useIsLead } from '../api/me';
import { formatMoney } from '../shared/format';

export type Alert = Schemas['AlertResponse'];

export function isClosed({ status }: { status: string }): boolean {
  return status === 'RESOLVED' || status === 'FALSE_POSITIVE';
}

export function isHeld(alert: Alert): boolean {
  return alert.holdsPayment;
}

/** A list changed and now names a customer. The alert's payment is only their latest. */
export function isAboutCustomer({ origin }: Alert): boolean {
  return origin === 'LIST_CHANGE';
}

export function isChallenged(alert: Alert): boolean {
  return !isAboutCustomer(alert) && alert.finalDecision === 'CHALLENGE';
}

export function hasNameHit({ watchlistHits }: Alert): boolean {
  return watchlistHits.some(({ matchType }) => matchType === 'NAME');
}

/** The customer's name if that is what a list named, and otherwise their ID. */
export function customerOf({ watchlistHits, payment }: Alert): string {
  const named = watchlistHits.find(({ matchType }) => matchType === 'NAME');
  return named?.matchValue ?? payment.customerId;
}

/** What an alert goes by in a list. */
export function labelOf(alert: Alert): string {
  return isAboutCustomer(alert) ? `Customer ${customerOf(alert)}` : alert.payment.externalId;
}

export function amountOf({ payment }: Alert): string {
  return formatMoney(payment.amount, payment.currency);
}

export function describePayment(alert: Alert): string {
  return `${amountOf(alert)} from ${alert.payment.senderName} to ${alert.payment.receiverName}`;
}

/** Follows the server's table of moves. Nothing closes while the customer is being challenged. */
export function useMayClose(): (alert: Alert) => boolean {
  const canWork = useCan('PATCH /api/v1/alerts/{id}');
  const isLead = useIsLead();
  return (alert) =>
    canWork &&
    !isChallenged(alert) &&
    (alert.status === 'OPEN' || (alert.status === 'ESCALATED' && isLead));
}

export function useMayRelease(): (alert: Alert) => boolean {
  const mayClose = useMayClose();
  const isLead = useIsLead();
  return (alert) => mayClose(alert) && isHeld(alert) && (isLead || !alert.hasSanctionsHit);
}
