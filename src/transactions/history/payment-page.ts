import type { Fate, PastPayment } from '../../rules/engine/history/past-payment.js';
import type { Hop } from '../../rules/engine/history/trail.js';
import type { TextPool, Texts } from './text-pool.js';

export const RECORDS_PER_PAGE = 4_096;

/** Where each field starts in a record. Texts are held as their numbers in the pool. */
const AT = {
  sequence: 0,
  timeMs: 8,
  baseAmountMinor: 16,
  edition: 24,
  senderAccount: 28,
  receiverAccount: 32,
  deviceId: 36,
  channel: 40,
  fate: 44,
  category: 48,
  ipAddress: 52,
  location: 56,
  trail: 60,
  id: 64,
  trusted: 100,
  isFirstTransfer: 101,
  // Last, so that `holds` brings both ends of a record into the processor's cache.
  generation: 104,
} as const;
const RECORD_BYTES = 112;
const UUID_LENGTH = 36;
const NO_RATE = -1n;
const MAX_AMOUNT_MINOR = 2n ** 63n - 1n;
/** No tenant's generation. */
const VACANT = 0;

/**
 * Payments as records of fixed size, outside the JavaScript heap. As objects, a million of them
 * would take the garbage collector seconds to walk, and decisions would wait for it.
 */
export class PaymentPage {
  private readonly bytes = Buffer.alloc(RECORDS_PER_PAGE * RECORD_BYTES);
  private readonly view = new DataView(this.bytes.buffer, this.bytes.byteOffset);

  constructor(private readonly pool: TextPool) {}

  /** A payment whose amount does not fit leaves the record vacant. */
  write(index: number, generation: number, payment: PastPayment): void {
    const { view } = this;
    const start = index * RECORD_BYTES;
    const amountMinor = payment.baseAmountMinor ?? NO_RATE;
    view.setFloat64(start + AT.generation, amountMinor > MAX_AMOUNT_MINOR ? VACANT : generation);
    view.setFloat64(start + AT.sequence, payment.sequence);
    view.setFloat64(start + AT.timeMs, payment.timeMs);
    view.setBigInt64(start + AT.baseAmountMinor, amountMinor);
    view.setUint8(start + AT.trusted, Number(payment.trusted));
    view.setUint8(start + AT.isFirstTransfer, Number(payment.traits.isFirstTransfer ?? false));
    this.bytes.write(payment.id, start + AT.id, UUID_LENGTH, 'latin1');
    this.writeTexts(start, payment);
  }

  holds(index: number, generation: number, sequence: number): boolean {
    const start = index * RECORD_BYTES;
    return (
      this.view.getFloat64(start + AT.generation) === generation &&
      this.view.getFloat64(start + AT.sequence) === sequence
    );
  }

  /** Undefined if the record holds another payment, or texts that the pool has forgotten. */
  read(index: number, generation: number, sequence: number): PastPayment | undefined {
    if (!this.holds(index, generation, sequence)) return undefined;
    const start = index * RECORD_BYTES;
    const texts = this.pool.textsOf(this.view.getUint32(start + AT.edition));
    return texts && this.readPayment(start, sequence, texts);
  }

  private writeTexts(start: number, payment: PastPayment): void {
    const { view, pool } = this;
    const { category, ipAddress, location, trail } = payment.traits;
    const setText = (at: number, text: string | undefined): void =>
      view.setUint32(start + at, pool.numberOf(text));
    pool.renewIfFull();
    view.setUint32(start + AT.edition, pool.edition);
    setText(AT.senderAccount, payment.senderAccount);
    setText(AT.receiverAccount, payment.receiverAccount);
    setText(AT.deviceId, payment.deviceId);
    setText(AT.channel, payment.channel);
    setText(AT.fate, payment.fate);
    setText(AT.category, category);
    setText(AT.ipAddress, ipAddress);
    setText(AT.location, location);
    setText(AT.trail, trail && JSON.stringify(trail));
  }

  private readPayment(start: number, sequence: number, texts: Texts): PastPayment {
    const { view } = this;
    const textAt = (at: number): string | undefined => texts[view.getUint32(start + at)];
    const amountMinor = view.getBigInt64(start + AT.baseAmountMinor);
    const trail = textAt(AT.trail);
    return {
      id: this.bytes.toString('latin1', start + AT.id, start + AT.id + UUID_LENGTH),
      sequence,
      timeMs: view.getFloat64(start + AT.timeMs),
      baseAmountMinor: amountMinor === NO_RATE ? undefined : amountMinor,
      senderAccount: textAt(AT.senderAccount) as string,
      receiverAccount: textAt(AT.receiverAccount) as string,
      deviceId: textAt(AT.deviceId),
      channel: textAt(AT.channel) as string,
      traits: {
        category: textAt(AT.category),
        ipAddress: textAt(AT.ipAddress),
        location: textAt(AT.location),
        trail: trail === undefined ? undefined : (JSON.parse(trail) as Hop[]),
        isFirstTransfer: view.getUint8(start + AT.isFirstTransfer) === 1 || undefined,
      },
      trusted: view.getUint8(start + AT.trusted) === 1,
      fate: textAt(AT.fate) as Fate | undefined,
    };
  }
}
