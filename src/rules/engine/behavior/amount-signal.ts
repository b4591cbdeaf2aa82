import { formatMoney } from '../../../platform/money/money.js';
import type { Facts } from '../facts.js';
import type { AmountComparison } from './account-profile.js';
import type { SignalReader } from './signal.js';

const MIN_DEVIATIONS = 2;
const POINTS_PER_DEVIATION = 20;
const MAX_POINTS = 80;

export const amountSignal: SignalReader = (_payment, facts) => {
  const comparison = facts.profile.amount;
  if (!comparison || comparison.deviations < MIN_DEVIATIONS) return undefined;
  const points = Math.round((comparison.deviations - 1) * POINTS_PER_DEVIATION);
  return {
    key: 'unusual_amount',
    label: 'Unusual amount',
    value: Number(comparison.ratio.toFixed(1)),
    riskPoints: Math.min(points, MAX_POINTS),
    explanation: describeAmount(comparison, facts),
  };
};

export function describeAmount(comparison: AmountComparison, facts: Facts): string {
  const { baseCurrency } = facts.policy;
  const amount = formatMoney(facts.baseAmountMinor ?? 0n, baseCurrency);
  const typical = formatMoney(BigInt(comparison.typicalMinor), baseCurrency);
  return (
    `${amount} is ${comparison.ratio.toFixed(1)} times this account's typical ${typical}, ` +
    `over its last ${comparison.sampleSize} allowed payments.`
  );
}
