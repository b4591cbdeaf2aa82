import { DAY_MS } from '../../../platform/time/durations.js';
import { PROFILE_NEED } from '../../engine/behavior/account-profile.js';
import type { Facts } from '../../engine/facts.js';
import { bySum } from '../../engine/history/stretch.js';
import { senderOut } from '../../engine/history/subjects.js';
import type { Payment } from '../../engine/payment.js';
import type { Finding } from '../../engine/ruleset.js';
import { money, shareOfHighValue } from '../evidence.js';

const SENT_IN_A_DAY = { subject: senderOut, windowMs: DAY_MS };

export const DRAIN_NEEDS = [PROFILE_NEED, SENT_IN_A_DAY];

/** Money leaving for a stranger. The day's total counts, so that splitting does not hide it. */
export function findDrain(
  occasion: string,
  percentOfHighValue: number,
  payment: Payment,
  facts: Facts,
): Finding | undefined {
  if (payment.isInbound || facts.profile.isKnownPayee) return undefined;
  const sent = facts.fullest(SENT_IN_A_DAY, undefined, bySum);
  if (sent.sumMinor < shareOfHighValue(percentOfHighValue, facts)) return undefined;
  return {
    explanation: `${occasion}, this payment goes to a new payee, and brings the account to ${money(sent.sumMinor, facts)} in 24 hours.`,
    involved: sent.latest(),
  };
}
