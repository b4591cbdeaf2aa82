import { DAY_MS, HOUR_MS } from '../../../platform/time/durations.js';
import { trustedPayee } from '../history/first-transfers.js';
import { MAX_WINDOW_MS } from '../history/metric.js';
import { account, type HistoryNeed } from '../history/subjects.js';
import type { Selector } from '../history/tally.js';
import type { Timeline } from '../history/timeline.js';
import type { Payment } from '../payment.js';
import { Baseline, MIN_BASELINE_SIZE } from './baseline.js';

export const PROFILE_NEED: HistoryNeed = { subject: account, windowMs: MAX_WINDOW_MS };

/** An account that always pays the same would otherwise find any other amount extreme. */
const MIN_LOG_SPREAD = 0.5;
const HOURS = { minBaseline: 20, minSpanMs: 3 * DAY_MS, nearMs: 2 * HOUR_MS };

const trustedDevice: Selector = (past) => (past.trusted ? past.deviceId : undefined);
const trustedAddress: Selector = (past) => (past.trusted ? past.traits.ipAddress : undefined);

export interface AmountComparison {
  /** The geometric mean, since amounts spread by ratio and not by difference. */
  typicalMinor: number;
  ratio: number;
  /** Standard deviations above the typical amount, on a log scale. */
  deviations: number;
  sampleSize: number;
}

/** A payment against the trusted payments of the customer's account in the 90 days before it. */
export class AccountProfile {
  readonly baseline: Baseline;
  /** Undefined without a rate, or with too short a past. */
  readonly amount: AmountComparison | undefined;
  /** An account's first device is not new: there is nothing that it differs from. */
  readonly isNewDevice: boolean;
  readonly isNewPayee: boolean;
  /** Payments near this time of day. Undefined when the past is too short to show a habit. */
  readonly paymentsAtThisHour: number | undefined;

  constructor(
    private readonly payment: Payment,
    baseAmountMinor: bigint | undefined,
    private readonly timeline: Timeline,
  ) {
    const { timeMs, body } = payment;
    this.baseline = new Baseline(timeline, timeMs - MAX_WINDOW_MS, timeMs);
    this.amount = baseAmountMinor ? compareAmount(baseAmountMinor, this.baseline) : undefined;
    this.isNewDevice = this.isUnfamiliar(trustedDevice, body.device?.deviceId);
    this.isNewPayee = !payment.isInbound && this.baseline.size > 0 && !this.isKnownPayee;
    const showsHabit =
      this.baseline.size >= HOURS.minBaseline && this.baseline.spanMs >= HOURS.minSpanMs;
    this.paymentsAtThisHour = showsHabit
      ? this.baseline.countNearInTheDay(timeMs, HOURS.nearMs)
      : undefined;
  }

  get isNewAddress(): boolean {
    return this.isUnfamiliar(trustedAddress, this.payment.body.device?.ipAddress);
  }

  /** Not the opposite of `isNewPayee`: an account's first payee is neither. */
  get isKnownPayee(): boolean {
    const { timeMs, receiverAccount } = this.payment;
    return this.timeline.includes(trustedPayee, receiverAccount, MAX_WINDOW_MS, timeMs);
  }

  /** Undefined when the past is too short to show a pace. */
  get usualPerHour(): number | undefined {
    const { size, spanMs } = this.baseline;
    return size < MIN_BASELINE_SIZE || spanMs < DAY_MS ? undefined : (size * HOUR_MS) / spanMs;
  }

  private isUnfamiliar(select: Selector, value: string | undefined): boolean {
    // The device of an inbound payment is not the customer's.
    if (this.payment.isInbound || !value) return false;
    const { timeMs } = this.payment;
    if (this.timeline.includes(select, value, MAX_WINDOW_MS, timeMs)) return false;
    return this.timeline.tally(select, MAX_WINDOW_MS, timeMs).distinct > 0;
  }
}

function compareAmount(amountMinor: bigint, baseline: Baseline): AmountComparison | undefined {
  const spread = baseline.logSpread();
  if (!spread) return undefined;
  const distance = Math.log(Number(amountMinor)) - spread.mean;
  return {
    typicalMinor: Math.round(Math.exp(spread.mean)),
    ratio: Math.exp(distance),
    deviations: distance / Math.sqrt(Math.max(spread.variance, MIN_LOG_SPREAD ** 2)),
    sampleSize: spread.sampleSize,
  };
}
