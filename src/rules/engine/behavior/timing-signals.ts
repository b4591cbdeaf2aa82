import { DAY_MS, HOUR_MS } from '../../../platform/time/durations.js';
import { localTime } from '../../../platform/time/instants.js';
import { metric } from '../history/metric.js';
import { account } from '../history/subjects.js';
import { MIN_BASELINE_SIZE } from './account-profile.js';
import type { SignalReader } from './signal.js';

const paymentsInAnHour = metric(account, 'count', HOUR_MS);
const PACE = { minCount: 5, minDeviations: 4, maxPoints: 60 };
const HOUR = { minBaseline: 20, minSpanMs: 3 * DAY_MS, nearMs: 2 * HOUR_MS, maxShare: 0.02 };

export const paceSignal: SignalReader = (_payment, facts) => {
  const { baseline, baselineSpanMs } = facts.profile;
  if (baseline.length < MIN_BASELINE_SIZE || baselineSpanMs < DAY_MS) return undefined;
  const usual = (baseline.length * HOUR_MS) / baselineSpanMs;
  const count = facts.count(paymentsInAnHour);
  // For arrivals at a steady rate, the deviation of a count is its square root.
  const limit = Math.max(PACE.minCount, usual + PACE.minDeviations * Math.sqrt(usual));
  if (count < limit) return undefined;
  return {
    key: 'unusual_pace',
    label: 'Unusual pace',
    value: count,
    riskPoints: Math.min(Math.round((25 * count) / limit), PACE.maxPoints),
    explanation: `${count} payments within an hour, against a usual ${(usual * 24).toFixed(1)} a day.`,
  };
};

export const hourSignal: SignalReader = ({ timeMs }, facts) => {
  const { baseline, baselineSpanMs } = facts.profile;
  if (baseline.length < HOUR.minBaseline || baselineSpanMs < HOUR.minSpanMs) return undefined;
  const near = baseline.filter((past) => clockDistanceMs(past.timeMs, timeMs) <= HOUR.nearMs);
  if (near.length / baseline.length > HOUR.maxShare) return undefined;
  const clock = localTime(timeMs, facts.policy.timezone).toFormat('HH:mm');
  return {
    key: 'unusual_hour',
    label: 'Unusual hour',
    value: clock,
    riskPoints: 20,
    explanation:
      `Made at ${clock}. ${near.length || 'None'} of this account's last ${baseline.length} ` +
      'allowed payments fell within two hours of that time of day.',
  };
};

function clockDistanceMs(firstMs: number, secondMs: number): number {
  const apartMs = Math.abs(firstMs - secondMs) % DAY_MS;
  return Math.min(apartMs, DAY_MS - apartMs);
}
