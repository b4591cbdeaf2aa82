import type { PastPayment } from './past-payment.js';
import { firstAfter } from './search.js';
import { type Follower, SlidingWindow } from './sliding-window.js';
import { type Selector, Tally } from './tally.js';

/** Below this, counting afresh costs less than the memory of keeping a tally. */
const KEEP_TALLIES_FROM = 32;

/** Picks some of a timeline's payments. Its key names it among the timeline's followers. */
export interface Filter {
  key: string;
  accepts: (payment: PastPayment) => boolean;
}

interface KeptTally {
  select: Selector;
  window: SlidingWindow<Tally>;
}

/**
 * The payments that share a key, in order of time. It holds every one later than `knownAfterMs`.
 * Spans are half-open throughout: `(afterMs, untilMs]`.
 */
export class Timeline {
  private payments: PastPayment[] = [];
  private times: number[] = [];
  /** `runningSums[n]` is the total of the first n payments. It is extended on demand. */
  private runningSums: bigint[] = [0n];
  private tallies: KeptTally[] = [];
  private followers?: Map<string, Follower>;

  /** The time of the last payment that is too old to be held. */
  private lastBeforeStartMs = -Infinity;

  constructor(private startMs: number) {}

  /** `payments` must be in order. */
  static of(payments: PastPayment[], startMs = -Infinity, lastBeforeStartMs = -Infinity): Timeline {
    const timeline = new Timeline(startMs);
    timeline.lastBeforeStartMs = lastBeforeStartMs;
    timeline.reset(payments);
    return timeline;
  }

  get knownAfterMs(): number {
    return this.startMs;
  }

  get size(): number {
    return this.payments.length;
  }

  /** Adds a payment, or replaces an earlier state of it. */
  put(payment: PastPayment): void {
    if (payment.timeMs <= this.startMs) {
      this.lastBeforeStartMs = Math.max(this.lastBeforeStartMs, payment.timeMs);
      return;
    }
    const index = this.indexAfter(payment.timeMs, payment.sequence - 1);
    const existing = this.payments[index];
    const replaced = existing?.sequence === payment.sequence ? existing : undefined;
    if (replaced || !existing) {
      this.payments[index] = payment;
      this.times[index] = payment.timeMs;
    } else {
      this.payments.splice(index, 0, payment);
      this.times.splice(index, 0, payment.timeMs);
    }
    if (this.runningSums.length > index + 1) this.runningSums.length = index + 1;
    for (const { window } of this.tallies) window.follow(payment, replaced);
    this.followers?.forEach((follower) => follower.follow(payment, replaced));
  }

  /**
   * `older` must be, in order, every payment in `(afterMs, knownAfterMs]`, led by the last one
   * before that span if there is one.
   */
  extendBack(afterMs: number, older: PastPayment[]): void {
    this.reset(older.concat(this.payments));
    this.lastBeforeStartMs = -Infinity;
    this.forgetUntil(afterMs);
  }

  forgetUntil(untilMs: number): void {
    this.lastBeforeStartMs = this.lastTimeUntil(untilMs);
    this.startMs = untilMs;
    this.reset(this.payments.slice(this.indexAfter(untilMs)));
  }

  /** However long ago that was, or minus infinity. `untilMs` may not be before `knownAfterMs`. */
  lastTimeUntil(untilMs: number): number {
    return this.times[this.indexAfter(untilMs) - 1] ?? this.lastBeforeStartMs;
  }

  /** The payments that the filter accepts. The result is valid until the next `put`. */
  only({ key, accepts }: Filter): Timeline {
    if (this.size < KEEP_TALLIES_FROM) {
      const accepted = this.payments.filter(accepts);
      return accepted.length > 0 ? Timeline.of(accepted) : NO_PAYMENTS;
    }
    return this.follower(key, () => {
      const subset = Timeline.of(this.payments.filter(accepts));
      const follow = (payment: PastPayment, replaced: PastPayment | undefined): void => {
        if (accepts(payment)) subset.put(payment);
        else if (replaced && accepts(replaced)) subset.remove(replaced);
      };
      return { subset, follow };
    }).subset;
  }

  between(afterMs: number, untilMs: number): PastPayment[] {
    return this.payments.slice(this.indexAfter(afterMs), this.indexAfter(untilMs));
  }

  count(afterMs: number, untilMs: number): number {
    return this.indexAfter(untilMs) - this.indexAfter(afterMs);
  }

  /** Leaves out payments that had no rate. */
  sum(afterMs: number, untilMs: number): bigint {
    return this.sumOfFirst(this.indexAfter(untilMs)) - this.sumOfFirst(this.indexAfter(afterMs));
  }

  /** The result is valid until the next call. */
  tally(select: Selector, windowMs: number, endMs: number): Tally {
    if (this.size < KEEP_TALLIES_FROM)
      return new Tally(select, this.between(endMs - windowMs, endMs));
    let window = this.keptTally(select, windowMs);
    if (!window) {
      window = new SlidingWindow(this, windowMs, () => new Tally(select));
      this.tallies.push({ select, window });
    }
    return window.endingAt(endMs);
  }

  /** Whether a payment of the window has the value. The latest few usually settle it, untallied. */
  includes(select: Selector, value: string, windowMs: number, endMs: number): boolean {
    if (this.keptTally(select, windowMs)) return this.tally(select, windowMs, endMs).has(value);
    const end = this.indexAfter(endMs);
    for (let index = end - 1; index >= end - KEEP_TALLIES_FROM; index--) {
      const payment = this.payments[index];
      if (!payment || payment.timeMs <= endMs - windowMs) return false;
      if (select(payment) === value) return true;
    }
    return this.tally(select, windowMs, endMs).has(value);
  }

  /** The follower of this name, which is kept up to date once the timeline is long. */
  follower<T extends Follower>(name: string, make: () => T): T {
    if (this.size < KEEP_TALLIES_FROM) return make();
    this.followers ??= new Map();
    if (!this.followers.has(name)) this.followers.set(name, make());
    return this.followers.get(name) as T;
  }

  /** The first payments of a span, oldest first. */
  oldest(afterMs: number, untilMs: number, limit: number): PastPayment[] {
    const start = this.indexAfter(afterMs);
    return this.payments.slice(start, Math.min(this.indexAfter(untilMs), start + limit));
  }

  /** The last payments of a span, newest first. */
  newest(afterMs: number, untilMs: number, limit: number): PastPayment[] {
    const end = this.indexAfter(untilMs);
    return this.payments.slice(Math.max(this.indexAfter(afterMs), end - limit), end).reverse();
  }

  /** The most recent trusted payments of a span, newest first. */
  latestTrusted(afterMs: number, untilMs: number, limit: number): PastPayment[] {
    const found: PastPayment[] = [];
    for (let index = this.indexAfter(untilMs) - 1; found.length < limit; index--) {
      const payment = this.payments[index];
      if (!payment || payment.timeMs <= afterMs) break;
      if (payment.trusted) found.push(payment);
    }
    return found;
  }

  private keptTally(select: Selector, windowMs: number): SlidingWindow<Tally> | undefined {
    const isIt = (kept: KeptTally): boolean =>
      kept.select === select && kept.window.windowMs === windowMs;
    return this.tallies.find(isIt)?.window;
  }

  private remove(payment: PastPayment): void {
    const index = this.indexAfter(payment.timeMs, payment.sequence - 1);
    this.payments.splice(index, 1);
    this.times.splice(index, 1);
    if (this.runningSums.length > index + 1) this.runningSums.length = index + 1;
    for (const { window } of this.tallies) window.change(payment, -1);
  }

  private reset(payments: PastPayment[]): void {
    this.payments = payments;
    this.times = payments.map(({ timeMs }) => timeMs);
    this.runningSums = [0n];
    this.tallies = [];
    this.followers = undefined;
  }

  private sumOfFirst(count: number): bigint {
    const sums = this.runningSums;
    for (let index = sums.length - 1; index < count; index++) {
      sums.push((sums[index] ?? 0n) + (this.payments[index]?.baseAmountMinor ?? 0n));
    }
    return sums[count] ?? 0n;
  }

  private indexAfter(timeMs: number, sequence?: number): number {
    return firstAfter(this.times, this.payments, timeMs, sequence);
  }
}

/** For reading only. */
export const NO_PAYMENTS = Timeline.of([]);
