import type { PastPayment } from './past-payment.js';

/** Is told of each payment that is put into a timeline, and of the earlier state that it replaces. */
export interface Follower {
  follow(payment: PastPayment, replaced: PastPayment | undefined): void;
}

/** A figure over a changing set of payments. */
export interface Accumulator {
  change(payment: PastPayment, by: 1 | -1): void;
}

interface Spans {
  between(afterMs: number, untilMs: number): PastPayment[];
}

/** Keeps an accumulator over `(endMs - windowMs, endMs]`, reading only what enters and leaves. */
export class SlidingWindow<A extends Accumulator> implements Follower {
  private endMs = -Infinity;
  private accumulator: A;

  constructor(
    private readonly timeline: Spans,
    readonly windowMs: number,
    private readonly start: () => A,
  ) {
    this.accumulator = start();
  }

  /** The result is valid until the next call. */
  endingAt(endMs: number): A {
    const { endMs: fromMs, windowMs } = this;
    if (Math.abs(endMs - fromMs) >= windowMs) {
      this.accumulator = this.start();
      this.changeSpan(endMs - windowMs, endMs, 1);
    } else if (endMs > fromMs) {
      this.changeSpan(fromMs, endMs, 1);
      this.changeSpan(fromMs - windowMs, endMs - windowMs, -1);
    } else if (endMs < fromMs) {
      this.changeSpan(endMs - windowMs, fromMs - windowMs, 1);
      this.changeSpan(endMs, fromMs, -1);
    }
    this.endMs = endMs;
    return this.accumulator;
  }

  follow(payment: PastPayment, replaced: PastPayment | undefined): void {
    this.change(payment, 1);
    if (replaced) this.change(replaced, -1);
  }

  /** Follows a payment that was added to the timeline (1) or taken from it (-1). */
  change(payment: PastPayment, by: 1 | -1): void {
    const inWindow = payment.timeMs > this.endMs - this.windowMs && payment.timeMs <= this.endMs;
    if (inWindow) this.accumulator.change(payment, by);
  }

  private changeSpan(afterMs: number, untilMs: number, by: 1 | -1): void {
    for (const payment of this.timeline.between(afterMs, untilMs)) {
      this.accumulator.change(payment, by);
    }
  }
}
