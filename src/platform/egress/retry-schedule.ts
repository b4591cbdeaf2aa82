import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../time/durations.js';

/** The waits that Standard Webhooks suggests. After them it is once a day, without end. */
const WAITS_MS = [
  5 * SECOND_MS,
  5 * MINUTE_MS,
  30 * MINUTE_MS,
  ...[2, 5, 10, 14, 20].map((hours) => hours * HOUR_MS),
];
const JITTER = 0.1;

/** One failure may be a blip. Members are told when the retry that soon follows it fails too. */
export const ATTEMPTS_BEFORE_REPORTING = 2;

export function waitAfter(failedAttempts: number, random: number = Math.random()): number {
  const waitMs = WAITS_MS[failedAttempts - 1] ?? DAY_MS;
  return Math.round(waitMs * (1 + JITTER * (2 * random - 1)));
}
