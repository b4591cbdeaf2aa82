import fc from 'fast-check';
import { PaymentSlots } from './payment-slots.js';

const SLOTS = 8;

const payments = fc.record({
  id: fc.string(),
  sequence: fc.integer({ min: 1, max: 3 * SLOTS }),
  timeMs: fc.nat(),
  baseAmountMinor: fc.option(fc.bigInt(), { nil: undefined }),
  senderAccount: fc.constantFrom('a', 'b', 'c'),
  receiverAccount: fc.string(),
  deviceId: fc.constantFrom(undefined, 'a', 'phone'),
  channel: fc.constantFrom('POS', 'WEB'),
  traits: fc.constantFrom({}, { location: 'Kano' }, { location: 'Kano', isFirstTransfer: true }),
  trusted: fc.boolean(),
  fate: fc.constantFrom(undefined, 'failed'),
});

test("a payment is found in its latest state or not at all, and never another generation's", () => {
  const steps = fc.array(fc.tuple(fc.integer({ min: 1, max: 3 }), payments), { size: 'medium' });
  const property = fc.property(steps, (kept) => {
    const slots = new PaymentSlots(SLOTS);
    const latest = new Map();
    for (const [generation, payment] of kept) {
      expect(slots.of(generation).keep(payment)).toEqual(payment);
      expect(slots.of(generation).find(payment.sequence)).toEqual(payment);
      latest.set(`${generation} ${payment.sequence}`, [generation, payment]);
    }
    for (const [generation, payment] of latest.values()) {
      expect([undefined, payment]).toContainEqual(slots.of(generation).find(payment.sequence));
      expect(slots.of(4).find(payment.sequence)).toBeUndefined();
    }
  });
  fc.assert(property, { seed: 1 });
});
