import fc from 'fast-check';
import { Timeline } from '../history/timeline.js';
import { Baseline } from './baseline.js';

/** A payment is put several times, as it is trusted, undone or given another amount. */
const changes = fc.array(
  fc.record({
    sequence: fc.integer({ min: 0, max: 150 }),
    amount: fc.option(fc.integer({ min: 1, max: 10_000 }), { nil: undefined }),
    trusted: fc.oneof({ arbitrary: fc.constant(true), weight: 6 }, fc.constant(false)),
  }),
  { maxLength: 400, size: 'max' },
);
const TRUSTED = { key: 'trusted', accepts: (past) => past.trusted };

test('baselines and filtered views follow every change, as if made afresh', () => {
  const property = fc.property(changes, (all) => {
    const timeline = new Timeline(-Infinity);
    const latest = new Map();
    for (const { sequence, amount, trusted } of all) {
      const baseAmountMinor = amount && BigInt(amount);
      const payment = { sequence, timeMs: (sequence * 37) % 90, baseAmountMinor, trusted };
      latest.set(sequence, payment);
      timeline.put(payment);
      // Reading makes a long timeline keep them, so that later changes must be followed.
      new Baseline(timeline, 0, 88).ninthDecile();
      timeline.only(TRUSTED).sum(0, 88);
    }

    const expected = [...latest.values()]
      .filter(({ trusted, timeMs }) => trusted && timeMs > 0 && timeMs <= 88)
      .sort((a, b) => a.timeMs - b.timeMs || a.sequence - b.sequence);
    const amountsOf = (payments) => payments.flatMap((past) => Number(past.baseAmountMinor) || []);
    expect(timeline.only(TRUSTED).between(0, 88)).toEqual(expected);
    expect(Number(timeline.only(TRUSTED).sum(0, 88))).toBe(
      amountsOf(expected).reduce((a, b) => a + b, 0),
    );

    const amounts = amountsOf(expected.slice(-100)).sort((a, b) => a - b);
    const baseline = new Baseline(timeline, 0, 88);
    const decile = amounts[Math.floor(((amounts.length - 1) * 9) / 10)];
    expect(baseline.size).toBe(Math.min(expected.length, 100));
    expect(baseline.ninthDecile()).toBe(amounts.length < 5 ? undefined : decile);
    if (amounts.length < 5) return;
    const mean = amounts.reduce((sum, amount) => sum + Math.log(amount), 0) / amounts.length;
    expect(baseline.logSpread().mean).toBeCloseTo(mean, 9);
  });
  fc.assert(property, { seed: 8, numRuns: 60 });
});
