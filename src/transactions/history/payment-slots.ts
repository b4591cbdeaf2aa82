import type { PastPayment } from '../../rules/engine/history/past-payment.js';
import { PaymentPage, RECORDS_PER_PAGE } from './payment-page.js';
import { TextPool } from './text-pool.js';

/** Spreads consecutive generations far apart. */
const GOLDEN_RATIO_32 = 0x9e3779b1;
/** Payments repeat their accounts, devices and addresses. */
const PAYMENTS_PER_TEXT = 4;
/** A `Map` cannot hold twice this. */
const MAX_POOL_SIZE = 10_000_000;

/** One tenant's payments in memory, by sequence number. */
export interface KeptPayments {
  find(sequence: number): PastPayment | undefined;
  /** Adds a payment or replaces its earlier state, and gives a copy whose texts are shared. */
  keep(payment: PastPayment): PastPayment;
}

export const NONE_KEPT: KeptPayments = { find: () => undefined, keep: (payment) => payment };

/**
 * Holds each payment once, so that a timeline can be rebuilt from sequence numbers alone. A payment
 * has one fixed slot, and whatever next falls on that slot replaces it.
 */
export class PaymentSlots {
  private readonly pages = new Map<number, PaymentPage>();
  private readonly pool: TextPool;

  constructor(private readonly size: number) {
    this.pool = new TextPool(Math.min(size / PAYMENTS_PER_TEXT, MAX_POOL_SIZE));
  }

  /**
   * Sees nothing that was kept under another generation, which counts from 1. It is for one batch,
   * whose timelines then share one object for each payment.
   */
  of(generation: number): KeptPayments {
    const start = Math.imul(generation, GOLDEN_RATIO_32) >>> 0;
    const slotOf = (sequence: number): number => (start + sequence) % this.size;
    const atHand = new Map<number, PastPayment>();
    return {
      find: (sequence) => {
        const payment = atHand.get(sequence) ?? this.read(slotOf(sequence), generation, sequence);
        if (payment) atHand.set(sequence, payment);
        return payment;
      },
      keep: (payment) => {
        const { sequence } = payment;
        this.write(slotOf(sequence), generation, payment);
        const copy = this.read(slotOf(sequence), generation, sequence) ?? payment;
        atHand.set(sequence, copy);
        return copy;
      },
    };
  }

  private read(slot: number, generation: number, sequence: number): PastPayment | undefined {
    const page = this.pages.get(Math.floor(slot / RECORDS_PER_PAGE));
    return page?.read(slot % RECORDS_PER_PAGE, generation, sequence);
  }

  private write(slot: number, generation: number, payment: PastPayment): void {
    const pageNumber = Math.floor(slot / RECORDS_PER_PAGE);
    if (!this.pages.has(pageNumber)) this.pages.set(pageNumber, new PaymentPage(this.pool));
    this.pages.get(pageNumber)?.write(slot % RECORDS_PER_PAGE, generation, payment);
  }
}
