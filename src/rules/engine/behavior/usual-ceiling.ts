import { DAY_MS } from '../../../platform/time/durations.js';
import { MAX_WINDOW_MS } from '../history/metric.js';
import { type HistoryNeed, receiverIn, senderOut } from '../history/subjects.js';
import type { Timeline } from '../history/timeline.js';
import type { Payment } from '../payment.js';
import { Baseline, MIN_BASELINE_SIZE } from './baseline.js';

const OWN_PAST: HistoryNeed = { subject: senderOut, windowMs: MAX_WINDOW_MS };
const PAYEES_PAST: HistoryNeed = { subject: receiverIn, windowMs: 30 * DAY_MS };
/** The latest payments are left out, so that a thief's own spending does not become the yardstick. */
const SETTLING_MS = 2 * DAY_MS;

export const CEILING_NEEDS = [OWN_PAST, PAYEES_PAST];

/** The amount that nine in ten comparable payments stay within. */
export interface UsualCeiling {
  minor: number;
  /** An account with too short a past is compared with what others pay its payee. */
  basis: 'own' | 'payee';
}

export function usualCeiling(
  { timeMs }: Payment,
  timelineOf: (need: HistoryNeed) => Timeline | undefined,
): UsualCeiling | undefined {
  const ceilingOf = (need: HistoryNeed, untilMs: number): number | undefined => {
    const timeline = timelineOf(need);
    if (!timeline || timeline.size < MIN_BASELINE_SIZE) return undefined;
    return new Baseline(timeline, timeMs - need.windowMs, untilMs).ninthDecile();
  };
  const own = ceilingOf(OWN_PAST, timeMs - SETTLING_MS);
  if (own) return { minor: own, basis: 'own' };
  const payees = ceilingOf(PAYEES_PAST, timeMs);
  return payees ? { minor: payees, basis: 'payee' } : undefined;
}
