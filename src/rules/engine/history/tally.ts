import type { PastPayment } from './past-payment.js';

/** Picks the value to count from a payment, or leaves the payment out. */
export type Selector = (payment: PastPayment) => string | undefined;

/** How often each selected value occurs in the window `(endMs - windowMs, endMs]`. */
export class Tally {
  private readonly counts = new Map<string, number>();
  private endMs = -Infinity;

  constructor(
    readonly select: Selector,
    readonly windowMs: number,
  ) {}

  get distinct(): number {
    return this.counts.size;
  }

  has(value: string): boolean {
    return this.counts.has(value);
  }

  /** Reads only the payments that enter or leave, so a long history costs little a decision. */
  moveTo(endMs: number, between: (afterMs: number, untilMs: number) => PastPayment[]): void {
    const earlier = Math.min(this.endMs, endMs);
    const later = Math.max(this.endMs, endMs);
    if (later - earlier >= this.windowMs) {
      this.counts.clear();
      this.changeAll(between(endMs - this.windowMs, endMs), 1);
    } else {
      const forward = endMs > this.endMs ? 1 : -1;
      this.changeAll(between(earlier, later), forward);
      this.changeAll(between(earlier - this.windowMs, later - this.windowMs), -forward);
    }
    this.endMs = endMs;
  }

  /** Follows a payment that was added to the timeline (1) or taken from it (-1). */
  follow(payment: PastPayment, by: 1 | -1): void {
    const inWindow = payment.timeMs > this.endMs - this.windowMs && payment.timeMs <= this.endMs;
    if (inWindow) this.changeAll([payment], by);
  }

  private changeAll(payments: PastPayment[], by: number): void {
    for (const payment of payments) {
      const value = this.select(payment);
      if (value === undefined) continue;
      const count = (this.counts.get(value) ?? 0) + by;
      if (count === 0) this.counts.delete(value);
      else this.counts.set(value, count);
    }
  }
}
