// Laundering moves money between accounts that had no dealings before. Salaries, rent and a shop's
// regulars do not, so the flow controls look at first transfers alone.
import type { Payment } from '../payment.js';
import { isTransfer } from '../payment-kinds.js';
import { MAX_WINDOW_MS } from './metric.js';
import { type HistoryNeed, receiverOut, senderOut } from './subjects.js';
import type { Selector } from './tally.js';
import type { Filter, Timeline } from './timeline.js';

const PAID_BY_SENDER: HistoryNeed = { subject: senderOut, windowMs: MAX_WINDOW_MS };
const PAID_BY_RECEIVER: HistoryNeed = { subject: receiverOut, windowMs: MAX_WINDOW_MS };

export const FIRST_TRANSFER_NEEDS = [PAID_BY_SENDER, PAID_BY_RECEIVER];

export const FIRST_TRANSFERS: Filter = {
  key: 'first transfers',
  accepts: (past) => past.traits.isFirstTransfer === true,
};

export const trustedPayee: Selector = (past) => (past.trusted ? past.receiverAccount : undefined);

/** Whether it is a transfer between two accounts of which neither has paid the other in 90 days. */
export function isFirstTransfer(
  payment: Payment,
  timelineOf: (need: HistoryNeed) => Timeline | undefined,
): boolean {
  const { senderAccount, receiverAccount, timeMs } = payment;
  if (senderAccount === receiverAccount || !isTransfer(payment)) return false;
  const hasPaid = (need: HistoryNeed, payee: string): boolean =>
    timelineOf(need)?.includes(trustedPayee, payee, need.windowMs, timeMs) ?? false;
  return !hasPaid(PAID_BY_SENDER, receiverAccount) && !hasPaid(PAID_BY_RECEIVER, senderAccount);
}
