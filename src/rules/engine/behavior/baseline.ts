import { DAY_MS } from '../../../platform/time/durations.js';
import type { PastPayment } from '../history/past-payment.js';
import { firstAfter } from '../history/search.js';
import type { Follower } from '../history/sliding-window.js';
import type { Timeline } from '../history/timeline.js';

/** With fewer trusted payments than this, nothing is called usual or unusual. */
export const MIN_BASELINE_SIZE = 5;
const MAX_BASELINE_SIZE = 100;

/**
 * A timeline's trusted payments, with their figures in columns. Every decision scans a hundred of
 * them, and reading those from scattered objects cost more than all the controls together.
 */
class TrustedColumns implements Follower {
  readonly payments: PastPayment[] = [];
  readonly times: number[] = [];
  /** Both are NaN where there was no rate. */
  readonly amounts: number[] = [];
  readonly logAmounts: number[] = [];

  constructor(timeline: Timeline) {
    for (const payment of timeline.between(-Infinity, Infinity)) this.follow(payment, undefined);
  }

  follow(payment: PastPayment, replaced: PastPayment | undefined): void {
    if (!payment.trusted && !replaced?.trusted) return;
    const index = firstAfter(this.times, this.payments, payment.timeMs, payment.sequence - 1);
    if (replaced?.trusted) {
      for (const column of [this.payments, this.times, this.amounts, this.logAmounts]) {
        column.splice(index, 1);
      }
    }
    if (!payment.trusted) return;
    const amount = Number(payment.baseAmountMinor ?? 0n) || NaN;
    insert(this.payments, index, payment);
    insert(this.times, index, payment.timeMs);
    insert(this.amounts, index, amount);
    insert(this.logAmounts, index, Math.log(amount));
  }
}

function insert<T>(column: T[], index: number, value: T): void {
  if (index === column.length) column.push(value);
  else column.splice(index, 0, value);
}

export interface LogSpread {
  sampleSize: number;
  mean: number;
  variance: number;
}

/** The latest hundred trusted payments in `(afterMs, untilMs]`. Valid until the timeline changes. */
export class Baseline {
  private readonly columns: TrustedColumns;
  private readonly start: number;
  private readonly end: number;

  constructor(timeline: Timeline, afterMs: number, untilMs: number) {
    this.columns = timeline.follower('trusted columns', () => new TrustedColumns(timeline));
    const { times, payments } = this.columns;
    this.end = firstAfter(times, payments, untilMs);
    this.start = Math.max(firstAfter(times, payments, afterMs), this.end - MAX_BASELINE_SIZE);
  }

  get size(): number {
    return this.end - this.start;
  }

  /** The time from the oldest to the newest. */
  get spanMs(): number {
    const { times } = this.columns;
    return this.size > 0 ? (times[this.end - 1] as number) - (times[this.start] as number) : 0;
  }

  hasChannel(channel: string): boolean {
    for (let index = this.end - 1; index >= this.start; index--) {
      if (this.columns.payments[index]?.channel === channel) return true;
    }
    return false;
  }

  /** How many fall within `reachMs` of the same time of day as `timeMs`. */
  countNearInTheDay(timeMs: number, reachMs: number): number {
    const { times } = this.columns;
    let count = 0;
    for (let index = this.start; index < this.end; index++) {
      const apartMs = timeMs - (times[index] as number);
      if (Math.abs(apartMs - Math.floor(apartMs / DAY_MS + 0.5) * DAY_MS) <= reachMs) count++;
    }
    return count;
  }

  /** Of the logarithms of the amounts. Undefined with too few. */
  logSpread(): LogSpread | undefined {
    const { logAmounts } = this.columns;
    let sampleSize = 0;
    let sum = 0;
    let sumOfSquares = 0;
    for (let index = this.start; index < this.end; index++) {
      const log = logAmounts[index] as number;
      if (Number.isNaN(log)) continue;
      sampleSize++;
      sum += log;
      sumOfSquares += log * log;
    }
    if (sampleSize < MIN_BASELINE_SIZE) return undefined;
    const mean = sum / sampleSize;
    return { sampleSize, mean, variance: (sumOfSquares - sum * mean) / (sampleSize - 1) };
  }

  /** The amount that nine in ten stay within. Undefined with too few. */
  ninthDecile(): number | undefined {
    const { amounts } = this.columns;
    // Keeping only the largest tenth in order is several times as quick as a sort.
    const largest = new Array<number>(Math.ceil(this.size / 10) + 1).fill(0.5);
    let sampleSize = 0;
    for (let index = this.start; index < this.end; index++) {
      const amount = amounts[index] as number;
      if (Number.isNaN(amount)) continue;
      sampleSize++;
      if (amount > (largest[largest.length - 1] as number)) displaceSmallest(largest, amount);
    }
    return sampleSize < MIN_BASELINE_SIZE ? undefined : largest[Math.ceil((sampleSize - 1) / 10)];
  }
}

function displaceSmallest(largestFirst: number[], value: number): void {
  let place = largestFirst.length - 1;
  for (; place > 0 && (largestFirst[place - 1] as number) < value; place--) {
    largestFirst[place] = largestFirst[place - 1] as number;
  }
  largestFirst[place] = value;
}
