import { DAY_MS } from '../../../platform/time/durations.js';
import type { Payment } from '../payment.js';
import type { PastPayment } from './past-payment.js';
import { type HistoryNeed, senderIn } from './subjects.js';
import type { Timeline } from './timeline.js';

export const TRAIL_NEED: HistoryNeed = { subject: senderIn, windowMs: 7 * DAY_MS };

const MAX_HOPS = 6;
const MAX_CANDIDATES = 20;
/** What a go-between may keep. */
const MAX_CUT = 0.1;

/** An earlier payment that the money seems to have come through, and the account that sent it. */
export interface Hop {
  readonly id: string;
  readonly from: string;
}

/**
 * Where a payment's money seems to come from, nearest first: the latest credit to its sender that
 * it mirrors, then that credit's own trail. Since each payment keeps its trail, a ring or a chain
 * of any length is seen from the two parties' histories alone.
 */
export function trailOf(payment: Payment, amountMinor: bigint, credits: Timeline): Hop[] {
  const { timeMs, senderAccount } = payment;
  const mirrors = (credit: PastPayment): boolean => {
    const cut = 1 - Number(amountMinor) / Number(credit.baseAmountMinor ?? 0n);
    return cut >= 0 && cut <= MAX_CUT && credit.senderAccount !== senderAccount;
  };
  const source = credits
    .latestTrusted(timeMs - TRAIL_NEED.windowMs, timeMs, MAX_CANDIDATES)
    .find(mirrors);
  if (!source) return [];
  const earlier = source.traits.trail ?? [];
  return [{ id: source.id, from: source.senderAccount }, ...earlier].slice(0, MAX_HOPS);
}
