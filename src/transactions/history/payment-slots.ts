import type { PastPayment } from '../../rules/engine/history/past-payment.js';
import { PaymentPage, RECORDS_PER_PAGE } from './payment-page.js';
import { TextPool } from './text-pool.js';

/** Spreads consecutive generations far apart. */
const GOLDEN_RATIO_32 = 0x9e3779b1;
/** Below this, V8 finds a remainder with one instruction. Above, it calls a slow function. */
const SMALL_INTEGER_MASK = 2 ** 31 - 1;
/** Payments repeat their accounts, devices and addresses. */
const PAYMENTS_PER_TEXT = 4;
/** A `Map` cannot hold twice this. */
const MAX_POOL_SIZE = 10_000_000;

/** One tenant's payments in memory, by sequence number. */
export interface KeptPayments {
  find(sequence: number): PastPayment | undefined;
  /** Undefined unless every one is there. */
  findAll(sequences: number[]): PastPayment[] | undefined;
  /** Adds a payment or replaces its earlier state, and gives a copy whose texts are shared. */
  keep(payment: PastPayment): PastPayment;
}

export const NONE_KEPT: KeptPayments = {
  find: () => undefined,
  findAll: () => undefined,
  keep: (payment) => payment,
};

/**
 * Holds each payment once, so that a timeline can be rebuilt from sequence numbers alone. A payment
 * has one fixed slot, and whatever next falls on that slot replaces it.
 */
export class PaymentSlots {
  private readonly pages: (PaymentPage | undefined)[];
  private readonly pool: TextPool;

  constructor(private readonly size: number) {
    this.pages = Array.from({ length: Math.ceil(size / RECORDS_PER_PAGE) });
    this.pool = new TextPool(Math.min(size / PAYMENTS_PER_TEXT, MAX_POOL_SIZE));
  }

  /**
   * Sees nothing that was kept under another generation, which counts from 1. It is for one batch,
   * whose timelines then share one object for each payment.
   */
  of(generation: number): KeptPayments {
    const start = (Math.imul(generation, GOLDEN_RATIO_32) >>> 0) % this.size;
    const slotOf = (sequence: number): number =>
      ((start + sequence) & SMALL_INTEGER_MASK) % this.size;
    const atHand = new Map<number, PastPayment>();
    const find = (sequence: number): PastPayment | undefined => {
      const payment = atHand.get(sequence) ?? this.read(slotOf(sequence), generation, sequence);
      if (payment) atHand.set(sequence, payment);
      return payment;
    };
    const isKept = (sequence: number): boolean =>
      this.holds(slotOf(sequence), generation, sequence) || atHand.has(sequence);
    return {
      find,
      findAll: (sequences) => {
        // Records lie far apart, and in a short loop the waits for memory overlap.
        if (!sequences.every(isKept)) return undefined;
        const payments = sequences.map(find);
        return payments.every((payment) => payment !== undefined) ? payments : undefined;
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

  private holds(slot: number, generation: number, sequence: number): boolean {
    return this.pages[pageOf(slot)]?.holds(slot % RECORDS_PER_PAGE, generation, sequence) ?? false;
  }

  private read(slot: number, generation: number, sequence: number): PastPayment | undefined {
    return this.pages[pageOf(slot)]?.read(slot % RECORDS_PER_PAGE, generation, sequence);
  }

  private write(slot: number, generation: number, payment: PastPayment): void {
    const page = (this.pages[pageOf(slot)] ??= new PaymentPage(this.pool));
    page.write(slot % RECORDS_PER_PAGE, generation, payment);
  }
}

function pageOf(slot: number): number {
  return Math.floor(slot / RECORDS_PER_PAGE);
}
