import { formatMoney, roundedMinorUnits } from '../../platform/money/money.js';
import { DAY_MS } from '../../platform/time/durations.js';
import { PROFILE_NEED } from '../engine/behavior/account-profile.js';
import type { Facts } from '../engine/facts.js';
import { metric } from '../engine/history/metric.js';
import { senderOut } from '../engine/history/subjects.js';
import type { Payment } from '../engine/payment.js';

const sentInADay = metric(senderOut, 'sum', DAY_MS);

export const DRAIN_NEEDS = [PROFILE_NEED, sentInADay];

/**
 * Describes money leaving for a stranger. The day's total counts, so that splitting does not hide
 * it. The product knows no balance, so "large" is a share of the high-value threshold.
 */
export function describeDrain(
  payment: Payment,
  facts: Facts,
  percentOfHighValue: number,
): string | undefined {
  if (payment.isInbound || facts.profile.isKnownPayee) return undefined;
  const { baseCurrency, highValueMinor } = facts.policy;
  const sentMinor = roundedMinorUnits(facts.measure(sentInADay) ?? 0, baseCurrency);
  if (Number(sentMinor) * 100 < Number(highValueMinor) * percentOfHighValue) return undefined;
  return `this payment goes to a new payee, and brings the account to ${formatMoney(sentMinor, baseCurrency)} in 24 hours.`;
}
