import type { PastPayment } from './past-payment.js';
import type { Accumulator } from './sliding-window.js';

/** Picks the value to count from a payment, or leaves the payment out. */
export type Selector = (payment: PastPayment) => string | undefined;

/** How often each selected value occurs among some payments. */
export class Tally implements Accumulator {
  private readonly counts = new Map<string, number>();

  constructor(
    private readonly select: Selector,
    payments: readonly PastPayment[] = [],
  ) {
    for (const payment of payments) this.change(payment, 1);
  }

  get distinct(): number {
    return this.counts.size;
  }

  has(value: string): boolean {
    return this.counts.has(value);
  }

  change(payment: PastPayment, by: 1 | -1): void {
    const value = this.select(payment);
    if (value === undefined) return;
    const count = (this.counts.get(value) ?? 0) + by;
    if (count === 0) this.counts.delete(value);
    else this.counts.set(value, count);
  }
}
