import { MAX_WINDOW_MS } from '../history/metric.js';
import type { PastPayment } from '../history/past-payment.js';
import { account, type HistoryNeed } from '../history/subjects.js';
import type { Selector } from '../history/tally.js';
import type { Timeline } from '../history/timeline.js';
import type { Payment } from '../payment.js';

export const PROFILE_NEED: HistoryNeed = { subject: account, windowMs: MAX_WINDOW_MS };

/** With fewer trusted payments than this, nothing is called usual or unusual. */
export const MIN_BASELINE_SIZE = 5;
const MAX_BASELINE_SIZE = 100;
/** An account that always pays the same would otherwise find any other amount extreme. */
const MIN_LOG_SPREAD = 0.5;

const trustedDevice: Selector = (past) => (past.trusted ? past.deviceId : undefined);
const trustedPayee: Selector = (past) => (past.trusted ? past.receiverAccount : undefined);

export interface AmountComparison {
  /** The geometric mean, since amounts spread by ratio and not by difference. */
  typicalMinor: bigint;
  ratio: number;
  /** Standard deviations above the typical amount, on a log scale. */
  deviations: number;
  sampleSize: number;
}

/** A payment against the trusted payments of the customer's account in the 90 days before it. */
export class AccountProfile {
  /** The most recent of them, newest first. */
  readonly baseline: PastPayment[];
  /** Undefined without a rate, or with too short a past. */
  readonly amount: AmountComparison | undefined;
  /** An account's first device is not new: there is nothing that it differs from. */
  readonly isNewDevice: boolean;
  readonly isNewPayee: boolean;
  /** Not the opposite of `isNewPayee`: an account's first payee is neither. */
  readonly isKnownPayee: boolean;

  constructor(payment: Payment, baseAmountMinor: bigint | undefined, timeline: Timeline) {
    const { timeMs, isInbound, body } = payment;
    this.baseline = timeline.latestTrusted(timeMs - MAX_WINDOW_MS, timeMs, MAX_BASELINE_SIZE);
    this.amount = baseAmountMinor ? compareAmount(baseAmountMinor, this.baseline) : undefined;

    const isUnfamiliar = (select: Selector, value: string | undefined): boolean => {
      // The device and the payee of an inbound payment are not the customer's choice.
      if (isInbound || !value) return false;
      const familiar = timeline.tally(select, MAX_WINDOW_MS, timeMs);
      return familiar.distinct > 0 && !familiar.has(value);
    };
    this.isNewDevice = isUnfamiliar(trustedDevice, body.device?.deviceId);
    this.isNewPayee = isUnfamiliar(trustedPayee, payment.receiverAccount);
    this.isKnownPayee = timeline
      .tally(trustedPayee, MAX_WINDOW_MS, timeMs)
      .has(payment.receiverAccount);
  }

  /** The time from the oldest payment of the baseline to the newest. */
  get baselineSpanMs(): number {
    return (this.baseline[0]?.timeMs ?? 0) - (this.baseline.at(-1)?.timeMs ?? 0);
  }
}

function compareAmount(amountMinor: bigint, baseline: PastPayment[]): AmountComparison | undefined {
  const logs = baseline
    .filter((past) => past.baseAmountMinor)
    .map((past) => Math.log(Number(past.baseAmountMinor)));
  if (logs.length < MIN_BASELINE_SIZE) return undefined;
  const mean = logs.reduce((sum, log) => sum + log, 0) / logs.length;
  const variance = logs.reduce((sum, log) => sum + (log - mean) ** 2, 0) / (logs.length - 1);
  const distance = Math.log(Number(amountMinor)) - mean;
  return {
    typicalMinor: BigInt(Math.round(Math.exp(mean))),
    ratio: Math.exp(distance),
    deviations: distance / Math.max(Math.sqrt(variance), MIN_LOG_SPREAD),
    sampleSize: logs.length,
  };
}
