import { describeDuration } from '../../../platform/time/durations.js';
import type { Facts } from '../../engine/facts.js';
import { bySum } from '../../engine/history/stretch.js';
import type { HistoryNeed } from '../../engine/history/subjects.js';
import type { Filter } from '../../engine/history/timeline.js';
import type { Finding } from '../../engine/ruleset.js';
import { limitMinor, money } from '../evidence.js';

/** A cap on the sum of some payments in a window. */
export interface Limit extends HistoryNeed {
  /** As read in a sentence: `Cash-outs`. */
  what: string;
  /** In major units of the base currency. */
  cap: number;
  filter: Filter;
}

export function findExcess(limit: Limit, facts: Facts): Finding | undefined {
  const payments = facts.fullest(limit, limit.filter, bySum);
  const capMinor = limitMinor(limit.cap, facts);
  if (payments.sumMinor <= capMinor) return undefined;
  return {
    explanation:
      `${limit.what} come to ${money(payments.sumMinor, facts)} within ` +
      `${describeDuration(limit.windowMs)}, and the limit is ${money(capMinor, facts)}.`,
    involved: payments.latest(),
  };
}
