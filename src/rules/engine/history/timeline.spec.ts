import fc from 'fast-check';
import { modelMeasures, modelPeak } from '../../../../test/support/window-model.js';
import { peakWindow } from './peak-window.js';
import { Timeline } from './timeline.js';

const events = fc.array(
  fc.record({
    time: fc.integer({ min: 0, max: 60 }),
    amount: fc.integer({ min: 1, max: 1000 }),
    to: fc.constantFrom('a', 'b', 'c', 'd', 'e', 'f'),
  }),
  { minLength: 1, maxLength: 120, size: 'max' },
);
const windows = fc.integer({ min: 1, max: 25 });
const receiver = (past) => past.receiverAccount;
const trustedReceiver = (past) => (past.trusted ? past.receiverAccount : undefined);

function toPast({ time, amount, to }, sequence, trusted = false) {
  return { sequence, timeMs: time, baseAmountMinor: BigInt(amount), receiverAccount: to, trusted };
}

test('counts, sums and distinct values equal the brute-force model in any order of arrival', () => {
  const property = fc.property(events, windows, (all, window) => {
    const timeline = new Timeline(-Infinity);
    all.forEach((event, index) => {
      timeline.put(toPast(event, index));
      const peak = (measure) => Number(peakWindow(timeline, event.time, window, measure).value);
      const expected = (measure) => modelPeak(all.slice(0, index + 1), window, measure);
      expect([
        peak((end) => timeline.count(end - window, end)),
        peak((end) => timeline.sum(end - window, end)),
        peak((end) => timeline.tally(receiver, window, end).distinct),
      ]).toEqual([modelMeasures.count, modelMeasures.sum, modelMeasures.receivers].map(expected));
    });
  });
  fc.assert(property, { seed: 20_260_101, numRuns: 60 });
});

test('a kept tally follows payments that change', () => {
  const changes = fc.array(fc.tuple(fc.nat(), fc.boolean()), { maxLength: 60, size: 'max' });
  const property = fc.property(events, windows, changes, (all, window, flips) => {
    const timeline = new Timeline(-Infinity);
    const state = all.map((event, index) => toPast(event, index));
    state.forEach((past) => timeline.put(past));
    for (const [pick, trusted] of flips) {
      const index = pick % all.length;
      state[index] = toPast(all[index], index, trusted);
      timeline.put(state[index]);
      const end = all[index].time;
      const inside = state.filter(
        (past) => past.trusted && past.timeMs > end - window && past.timeMs <= end,
      );
      expect(timeline.tally(trustedReceiver, window, end).distinct).toBe(
        new Set(inside.map(receiver)).size,
      );
    }
    expect(timeline.size).toBe(all.length);
  });
  fc.assert(property, { seed: 20_260_102, numRuns: 60 });
});

test('what was forgotten is left out until it is loaded again', () => {
  const timeline = new Timeline(-Infinity);
  const [old, recent] = [10, 20].map((time) => toPast({ time, amount: time, to: 'a' }, time));
  [old, recent].forEach((past) => timeline.put(past));
  timeline.forgetUntil(10);
  timeline.put(old);
  expect([timeline.knownAfterMs, timeline.sum(0, 20)]).toEqual([10, 20n]);
  timeline.extendBack(0, [old]);
  expect([timeline.knownAfterMs, timeline.sum(0, 20)]).toEqual([0, 30n]);
});
