import type { Facts } from '../../engine/facts.js';
import type { PastPayment } from '../../engine/history/past-payment.js';
import { fullest, type Gauge, type Stretch } from '../../engine/history/stretch.js';
import { type HistoryNeed, receiverIn, senderOut } from '../../engine/history/subjects.js';
import { type Filter, Timeline } from '../../engine/history/timeline.js';
import type { Payment } from '../../engine/payment.js';

/** On each side of the payment. Two accounts that deal more than this are judged by the nearest. */
export const MAX_SCANNED = 300;

/** Up to `belowMinor`, and not including it. A failed attempt moved no money, but shows intent. */
export function amountsFrom(fromMinor: bigint, belowMinor: bigint): Filter {
  return {
    key: `amounts from ${fromMinor} below ${belowMinor}`,
    accepts: ({ baseAmountMinor = -1n }) =>
      baseAmountMinor >= fromMinor && baseAmountMinor < belowMinor,
  };
}

export function pairNeeds(windowMs: number): [sent: HistoryNeed, received: HistoryNeed] {
  return [
    { subject: senderOut, windowMs },
    { subject: receiverIn, windowMs },
  ];
}

export interface PieceSearch {
  windowMs: number;
  isPiece: (amountMinor: bigint) => boolean;
  gauge?: Gauge;
}

/**
 * Payments from this sender to this receiver. Keeping to one pair of accounts is what tells a split
 * sum from a payroll or a day's takings. They are found from whichever side is the quieter.
 */
export function findPieces(payment: Payment, facts: Facts, search: PieceSearch): Stretch {
  const { timeMs, senderAccount, receiverAccount } = payment;
  const { windowMs, isPiece, gauge } = search;
  const [sent, received] = pairNeeds(windowMs).map((need) => facts.timeline(need)) as [
    Timeline,
    Timeline,
  ];
  const around = (side: Timeline): number => side.count(timeMs - windowMs, timeMs + windowMs);
  const quieter = around(sent) <= around(received) ? sent : received;
  const belongs = (past: PastPayment): boolean =>
    past.senderAccount === senderAccount &&
    past.receiverAccount === receiverAccount &&
    isPiece(past.baseAmountMinor ?? 0n);
  const nearby = [
    ...quieter.newest(timeMs - windowMs, timeMs, MAX_SCANNED).reverse(),
    ...quieter.oldest(timeMs, timeMs + windowMs, MAX_SCANNED),
  ];
  return fullest(Timeline.of(nearby.filter(belongs)), timeMs, windowMs, gauge);
}
