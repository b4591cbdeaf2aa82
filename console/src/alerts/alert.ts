import type { Schemas } from '../api/client';
import { useCan, useMe } from '../api/me';
import { formatMoney } from '../shared/format';

export type Alert = Schemas['AlertResponse'];

export function isClosed({ status }: { status: string }): boolean {
  return status === 'RESOLVED' || status === 'FALSE_POSITIVE';
}

export function isHeld(alert: Alert): boolean {
  return alert.finalDecision === 'REVIEW';
}

export function amountOf({ payment }: Alert): string {
  return formatMoney(payment.amount, payment.currency);
}

export function describePayment(alert: Alert): string {
  return `${amountOf(alert)} from ${alert.payment.senderName} to ${alert.payment.receiverName}`;
}

export function useIsLead(): boolean {
  return ['ADMIN', 'RISK_LEAD'].includes(useMe().organization.role);
}

/** Follows the server's table of moves. Nothing closes while the customer is being challenged. */
export function useMayClose(): (alert: Alert) => boolean {
  const canWork = useCan('PATCH /api/v1/alerts/{id}');
  const isLead = useIsLead();
  return ({ status, finalDecision }) =>
    canWork &&
    finalDecision !== 'CHALLENGE' &&
    (status === 'OPEN' || (status === 'ESCALATED' && isLead));
}
