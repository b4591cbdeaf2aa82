import { DAY_MS } from '../../../platform/time/durations.js';
import type { Facts } from '../../engine/facts.js';
import { FIRST_TRANSFERS } from '../../engine/history/first-transfers.js';
import type { PastPayment } from '../../engine/history/past-payment.js';
import { byReceiver, bySender, type Stretch } from '../../engine/history/stretch.js';
import {
  type HistoryNeed,
  receiverIn,
  receiverOut,
  senderIn,
  senderOut,
  type Subject,
} from '../../engine/history/subjects.js';
import type { Selector } from '../../engine/history/tally.js';
import type { Payment } from '../../engine/payment.js';

/** How far before a window an account's own pace is taken from. */
const PAST_MS = 28 * DAY_MS;

/** One party's payments in one direction, and who is at their other end. */
export interface Side {
  subject: Subject;
  other: Selector;
}

export const SENDERS_PAYERS: Side = { subject: senderIn, other: bySender };
export const SENDERS_PAYEES: Side = { subject: senderOut, other: byReceiver };
export const RECEIVERS_PAYERS: Side = { subject: receiverIn, other: bySender };
export const RECEIVERS_PAYEES: Side = { subject: receiverOut, other: byReceiver };

/** The accounts that a party first dealt with in a window. */
export class Strangers {
  readonly count: number;
  readonly transfers: Stretch;

  constructor(
    { subject, other }: Side,
    private readonly windowMs: number,
    facts: Facts,
  ) {
    const gauge = (stretch: Stretch): number => stretch.distinct(other);
    this.transfers = facts.fullest({ subject, windowMs }, FIRST_TRANSFERS, gauge);
    this.count = gauge(this.transfers);
  }

  /** How many the party met in a window this long before. It needs `needWithPast`. */
  get usualCount(): number {
    return (this.transfers.before(PAST_MS).count * this.windowMs) / PAST_MS;
  }
}

export function needWithPast({ subject }: Side, windowMs: number): HistoryNeed {
  return { subject, windowMs: windowMs + PAST_MS };
}

/** Whether the party was active before the span that its pace is taken from. */
export function hasPast(side: Side, windowMs: number, { timeMs }: Payment, facts: Facts): boolean {
  const need = needWithPast(side, windowMs);
  return Number.isFinite(facts.timeline(need)?.lastTimeUntil(timeMs - need.windowMs));
}

/** The latest few of each group, so that no group crowds out another. */
export function sampleOf(groups: Strangers[], each: number): PastPayment[] {
  const payments = groups.flatMap(({ transfers }) => transfers.latest(each));
  return [...new Map(payments.map((past) => [past.id, past])).values()].sort(
    (a, b) => b.timeMs - a.timeMs,
  );
}
