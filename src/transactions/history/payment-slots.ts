import type { PastPayment } from '../../rules/engine/history/past-payment.js';
import { NO_TRAITS, type PaymentTraits } from '../../rules/engine/history/traits.js';

/** Spreads consecutive generations far apart. */
const GOLDEN_RATIO_32 = 0x9e3779b1;
/** A `Map` cannot hold twice this. */
const MAX_POOL_SIZE = 10_000_000;

/** One tenant's payments in memory, by sequence number. */
export interface KeptPayments {
  find(sequence: number): PastPayment | undefined;
  /** Adds a payment or replaces its earlier state, and gives the copy for timelines to share. */
  keep(payment: PastPayment): PastPayment;
}

export const NONE_KEPT: KeptPayments = { find: () => undefined, keep: (payment) => payment };

/**
 * Holds each payment once, so that a timeline can be rebuilt from its index entries alone. A payment
 * has one fixed slot, and whatever next falls on that slot replaces it.
 */
export class PaymentSlots {
  private readonly payments: (PastPayment | undefined)[];
  private readonly generations: Float64Array;
  private readonly texts: Pool<string>;
  private readonly traits: Pool<PaymentTraits>;

  constructor(private readonly size: number) {
    this.payments = new Array<PastPayment | undefined>(size);
    this.generations = new Float64Array(size);
    this.texts = new Pool(Math.min(size / 2, MAX_POOL_SIZE));
    this.traits = new Pool(Math.min(size / 4, MAX_POOL_SIZE));
  }

  /** Sees nothing that was kept under another generation. */
  of(generation: number): KeptPayments {
    const start = Math.imul(generation, GOLDEN_RATIO_32) >>> 0;
    const slotOf = (sequence: number): number => (start + sequence) % this.size;
    return {
      find: (sequence) => {
        const slot = slotOf(sequence);
        const held = this.generations[slot] === generation ? this.payments[slot] : undefined;
        return held?.sequence === sequence ? held : undefined;
      },
      keep: (payment) => {
        const slot = slotOf(payment.sequence);
        const copy = this.withSharedParts(payment);
        this.generations[slot] = generation;
        this.payments[slot] = copy;
        return copy;
      },
    };
  }

  /** A customer's payments repeat their accounts, device and traits, which are half their size. */
  private withSharedParts(payment: PastPayment): PastPayment {
    return {
      id: payment.id,
      sequence: payment.sequence,
      timeMs: payment.timeMs,
      baseAmountMinor: payment.baseAmountMinor,
      senderAccount: this.sharedText(payment.senderAccount),
      receiverAccount: this.sharedText(payment.receiverAccount),
      deviceId: payment.deviceId && this.sharedText(payment.deviceId),
      channel: this.sharedText(payment.channel),
      traits: this.sharedTraits(payment.traits),
      trusted: payment.trusted,
      fate: payment.fate,
    };
  }

  private sharedText(text: string): string {
    return this.texts.share(text, text);
  }

  private sharedTraits(traits: PaymentTraits): PaymentTraits {
    if (traits === NO_TRAITS || traits.trail) return traits;
    return this.traits.share(JSON.stringify(traits), traits);
  }
}

/** Gives the first value that it saw under each key. It starts afresh when full. */
class Pool<Value> {
  private readonly values = new Map<string, Value>();

  constructor(private readonly maxSize: number) {}

  share(key: string, value: Value): Value {
    const known = this.values.get(key);
    if (known !== undefined) return known;
    if (this.values.size >= this.maxSize) this.values.clear();
    this.values.set(key, value);
    return value;
  }
}
