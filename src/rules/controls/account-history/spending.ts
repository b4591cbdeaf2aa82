import { DAY_MS, HOUR_MS } from '../../../platform/time/durations.js';
import { zoneOffsetMs } from '../../../platform/time/local-clock.js';
import type { UsualCeiling } from '../../engine/behavior/usual-ceiling.js';
import type { Facts } from '../../engine/facts.js';
import type { PastPayment } from '../../engine/history/past-payment.js';
import type { Payment } from '../../engine/payment.js';
import { money } from '../evidence.js';

/** Of an account that makes more than this in a window, the latest are judged. */
export const MAX_RUN = 50;

const MIN_PAYMENTS_FOR_A_HABIT = 10;
const NIGHT_OWLS_SHARE = 2 / 3;
const BASES = { own: "this account's payments", payee: 'payments to this receiver' };

export function timesCeiling(payment: Pick<PastPayment, 'baseAmountMinor'>, facts: Facts): number {
  const { ceiling } = facts;
  return ceiling ? Number(payment.baseAmountMinor ?? 0n) / ceiling.minor : 0;
}

export function describeCeiling(facts: Facts): string {
  const { minor, basis } = facts.ceiling as UsualCeiling;
  return `the ${money(minor, facts)} that nine in ten of ${BASES[basis]} stay within`;
}

export type IsAtNight = (payment: { timeMs: number }) => boolean;

/** Undefined by day, and for an account that is mostly used at night anyway. */
export function unusualNight(
  payment: Payment,
  facts: Facts,
  { nightFromHour: from, nightUntilHour: until }: { nightFromHour: number; nightUntilHour: number },
): IsAtNight | undefined {
  const lengthMs = ((until - from + 24) % 24) * HOUR_MS;
  const startMs = from * HOUR_MS - zoneOffsetMs(payment.timeMs, facts.policy.timezone);
  const isAtNight: IsAtNight = ({ timeMs }) => (timeMs - startMs + 2 * DAY_MS) % DAY_MS < lengthMs;
  if (!isAtNight(payment)) return undefined;
  const { baseline } = facts.profile;
  if (facts.ceiling?.basis !== 'own' || baseline.size < MIN_PAYMENTS_FOR_A_HABIT) return isAtNight;
  const atNight = baseline.countNearInTheDay(startMs + lengthMs / 2, lengthMs / 2);
  return atNight > NIGHT_OWLS_SHARE * baseline.size ? undefined : isAtNight;
}
