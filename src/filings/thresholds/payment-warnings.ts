import type { Checklist } from '../goaml/checklist.js';
import {
  type Fate,
  hasMovedThoughBlocked,
  isOnHold,
  isOnlyAttempted,
} from '../payments/reported-payment.js';

const MAX_NAMED = 10;

interface Named {
  externalId: string;
}

const DOUBTS: [applies: (row: Fate) => boolean, warning: string][] = [
  [isOnlyAttempted, 'In this report, though blocked, failed or cancelled'],
  [hasMovedThoughBlocked, 'In this report, though blocked, since your system says the money moved'],
  [isOnHold, 'In this report, though still on hold and not known to have gone through'],
];

/** A threshold report is about money that moved, so whoever files it is told where that is in doubt. */
export function warnOfDoubtful(checklist: Checklist, rows: (Fate & Named)[]): void {
  for (const [applies, warning] of DOUBTS) warn(checklist, warning, rows.filter(applies));
}

export function warnOfLeftOut(checklist: Checklist, payments: Named[]): void {
  warn(checklist, 'Left out as blocked, failed or cancelled', payments);
}

function warn(checklist: Checklist, warning: string, payments: Named[]): void {
  if (payments.length === 0) return;
  const named = payments.slice(0, MAX_NAMED).map(({ externalId }) => externalId);
  const more = payments.length > MAX_NAMED ? ` and ${payments.length - MAX_NAMED} more` : '';
  checklist.warnings.add(`${warning}: ${named.join(', ')}${more}.`);
}
