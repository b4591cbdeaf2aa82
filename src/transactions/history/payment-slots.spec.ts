import fc from 'fast-check';
import { Timeline } from '../../rules/engine/history/timeline.js';
import { PaymentSlots } from './payment-slots.js';
import { restore, store } from './stored-timeline.js';

const SEED = { seed: 20_261_229 };
const optional = (values) => fc.option(values, { nil: undefined });
const text = fc.string({ unit: 'grapheme', maxLength: 6 });
const anyPayment = fc.record({
  id: fc.uuid(),
  timeMs: fc.nat(1_000),
  baseAmountMinor: optional(fc.bigInt(0n, 2n ** 63n - 1n)),
  senderAccount: text,
  receiverAccount: text,
  deviceId: optional(text),
  channel: text,
  traits: fc.record({
    category: optional(text),
    ipAddress: optional(text),
    location: optional(text),
    trail: optional(fc.array(fc.record({ id: fc.uuid(), from: text }), { maxLength: 2 })),
    isFirstTransfer: optional(fc.constant(true)),
  }),
  trusted: fc.boolean(),
  fate: optional(fc.constantFrom('failed', 'reversed', 'chargedBack', 'stopped')),
});
const [example] = fc.sample(anyPayment, SEED);

test('a payment is found as it was last kept under its own generation, or not at all', () => {
  const change = fc.tuple(fc.integer({ min: 1, max: 3 }), fc.nat(60), anyPayment);
  const changes = fc.array(change, { minLength: 40, maxLength: 80 });
  const outcomes = new Set();
  const property = fc.property(fc.constantFrom(100, 10_000), changes, (size, drawn) => {
    const slots = new PaymentSlots(size);
    const model = new Map();
    for (const [generation, sequence, fields] of drawn) {
      const payment = { ...fields, sequence };
      expect(slots.of(generation).keep(payment)).toEqual(payment);
      expect(slots.of(generation).find(sequence)).toEqual(payment);
      model.set(`${generation} ${sequence}`, payment);
    }
    for (const generation of [1, 2, 3, 4]) {
      for (let sequence = 0; sequence <= 60; sequence++) {
        const found = slots.of(generation).find(sequence);
        const kept = model.get(`${generation} ${sequence}`);
        if (found) expect(found).toEqual(kept);
        if (kept) outcomes.add(`${size} ${found ? 'found' : 'forgotten'}`);
      }
    }
  });
  fc.assert(property, { ...SEED, numRuns: 30 });
  expect([...outcomes].sort()).toEqual(['100 forgotten', '100 found', '10000 found']);
});

test('an amount too large for a record is not cut, and leaves no earlier state behind', () => {
  const slots = new PaymentSlots(100);
  const huge = { ...example, sequence: 1, baseAmountMinor: 2n ** 63n };
  slots.of(1).keep({ ...huge, baseAmountMinor: 5n });
  expect(slots.of(1).keep(huge)).toEqual(huge);
  expect(slots.of(1).find(1)).toBeUndefined();
});

test('a stored timeline comes back with its payments, its start and the last time before it', () => {
  const payments = fc.array(anyPayment, { maxLength: 50 });
  const property = fc.property(payments, fc.nat(1_000), fc.boolean(), (drawn, startMs, isOld) => {
    const slots = new PaymentSlots(10_000);
    const timeline = new Timeline(startMs);
    drawn.forEach((fields, sequence) => timeline.put(slots.of(1).keep({ ...fields, sequence })));

    const restored = restore(store(timeline, isOld ? 1e9 : drawn.length), slots.of(1));
    expect(restored.between(-Infinity, Infinity)).toEqual(timeline.between(-Infinity, Infinity));
    expect(restored.lastTimeUntil(startMs)).toBe(timeline.lastTimeUntil(startMs));
    expect(restored.knownAfterMs).toBe(drawn.length > 0 ? startMs : -Infinity);
  });
  fc.assert(property, SEED);
});

test('a timeline is not restored with a payment missing', () => {
  const slots = new PaymentSlots(100);
  const payments = [1, 2].map((sequence) => slots.of(1).keep({ ...example, sequence }));
  const stored = store(Timeline.of(payments), 2);
  expect(restore(stored, slots.of(1)).size).toBe(2);
  slots.of(1).keep({ ...example, sequence: 101 });
  expect(restore(stored, slots.of(1))).toBeUndefined();
});

test("an aggregate's timeline keeps its values", () => {
  const slots = new PaymentSlots(100);
  const payment = { ...slots.of(1).keep({ ...example, sequence: 1 }), value: '12.5' };
  const restored = restore(store(Timeline.of([payment]), 1), slots.of(1));
  expect(restored.between(-Infinity, Infinity)).toEqual([payment]);
});
