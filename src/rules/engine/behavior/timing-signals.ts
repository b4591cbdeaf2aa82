import { HOUR_MS } from '../../../platform/time/durations.js';
import { localClock } from '../../../platform/time/local-clock.js';
import type { Facts } from '../facts.js';
import { metric } from '../history/metric.js';
import { account } from '../history/subjects.js';
import type { Payment } from '../payment.js';
import type { SignalReader } from './signal.js';

const paymentsInAnHour = metric(account, 'count', HOUR_MS);
const PACE = { minCount: 5, minDeviations: 4, maxPoints: 60 };
const MAX_PERCENT_AT_ODD_HOUR = 2;

interface HighPace {
  count: number;
  limit: number;
  explanation: string;
}

export function highPace(
  facts: Facts,
  { minCount, minDeviations }: { minCount: number; minDeviations: number },
): HighPace | undefined {
  const usual = facts.profile.usualPerHour;
  if (usual === undefined) return undefined;
  const count = facts.count(paymentsInAnHour);
  // For arrivals at a steady rate, the deviation of a count is its square root.
  const limit = Math.max(minCount, usual + minDeviations * Math.sqrt(usual));
  if (count < limit) return undefined;
  const explanation = `${count} payments within an hour, against a usual ${(usual * 24).toFixed(1)} a day.`;
  return { count, limit, explanation };
}

export function describeOddHour(
  { timeMs }: Payment,
  { profile, policy }: Facts,
  maxPercent: number,
): string | undefined {
  const { baseline, paymentsAtThisHour: near } = profile;
  if (near === undefined || near * 100 > baseline.size * maxPercent) return undefined;
  return (
    `Made at ${localClock(timeMs, policy.timezone)}. ${near || 'None'} of this account's last ` +
    `${baseline.size} allowed payments fell within two hours of that time of day.`
  );
}

export const paceSignal: SignalReader = (_payment, facts) => {
  const pace = highPace(facts, PACE);
  if (!pace) return undefined;
  return {
    key: 'unusual_pace',
    label: 'Unusual pace',
    value: pace.count,
    riskPoints: Math.min(Math.round((25 * pace.count) / pace.limit), PACE.maxPoints),
    explanation: pace.explanation,
  };
};

export const hourSignal: SignalReader = (payment, facts) => {
  const explanation = describeOddHour(payment, facts, MAX_PERCENT_AT_ODD_HOUR);
  if (!explanation) return undefined;
  const value = localClock(payment.timeMs, facts.policy.timezone);
  return { key: 'unusual_hour', label: 'Unusual hour', value, riskPoints: 20, explanation };
};
