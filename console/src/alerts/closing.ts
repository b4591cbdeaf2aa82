import { type Alert, isHeld } from './alert';

export type Intent = 'release' | 'stop' | 'close';

/** What is being closed: one alert, those selected in the queue, or a case with its open alerts. */
export type Scope = 'alert' | 'selection' | 'case';

export interface Closing {
  status: 'RESOLVED' | 'FALSE_POSITIVE';
  paymentDecision?: 'ALLOW' | 'BLOCK';
  outcomeReason?: string;
}

export const CLEARING: Closing = { status: 'FALSE_POSITIVE' };
export const RELEASING: Closing = { status: 'RESOLVED', paymentDecision: 'ALLOW' };

/** Whether closing an alert this way lets a sanctions hit through, or silences it. */
export function overridesSanctions(
  alert: Alert,
  closing: Partial<Record<keyof Closing, string>>,
): boolean {
  const releases = closing.paymentDecision === 'ALLOW' && isHeld(alert);
  return alert.hasSanctionsHit && (releases || closing.status === 'FALSE_POSITIVE');
}

/** Only a lead overrides a sanctions hit, and by itself. A selection goes ahead without it. */
export function isOffered(
  closing: Closing,
  { scope, alerts, isLead }: { scope: Scope; alerts: Alert[]; isLead: boolean },
): boolean {
  const overridden = alerts.filter((alert) => overridesSanctions(alert, closing));
  if (overridden.length === 0) return true;
  if (scope === 'selection') return overridden.length < alerts.length;
  return isLead && alerts.length === 1;
}

export function describeSanctionsRule(isLead: boolean): string {
  return isLead
    ? 'A sanctions hit is released or cleared one alert at a time. Close its alert by itself.'
    : 'Only an admin or a risk lead may release or clear a sanctions hit. Escalate it.';
}
