import { setImmediate as nextTurn } from 'node:timers/promises';
import { jest } from '@jest/globals';
import { LiveTraffic } from './live-traffic.js';

let nowMs;

beforeEach(() => {
  nowMs = 1_000_000;
  jest.spyOn(performance, 'now').mockImplementation(() => nowMs);
});
afterEach(() => jest.restoreAllMocks());

/** Whether a step that takes 100 ms is followed by a rest. */
async function restsAfterStep(traffic) {
  const step = traffic.politely(async () => (nowMs += 100));
  const fewTurns = nextTurn()
    .then(() => nextTurn())
    .then(() => nextTurn(true));
  const rests = await Promise.race([step.then(() => false), fewTurns]);
  await step;
  return rests;
}

test('background work rests only while payments keep coming', async () => {
  const traffic = new LiveTraffic();
  expect(await restsAfterStep(traffic)).toBe(false);
  traffic.notice();
  expect(await restsAfterStep(traffic)).toBe(true);
  nowMs += 1_000;
  expect(await restsAfterStep(traffic)).toBe(false);
});

describe('work that someone waits for', () => {
  // No timer can run before the next tick, however slow the machine is.
  const hasEnded = (pause) =>
    Promise.race([
      pause.then(() => true),
      Promise.resolve().then(() => new Promise((resolve) => process.nextTick(resolve, false))),
    ]);

  test('goes straight on when no payment is under way', async () => {
    expect(await hasEnded(new LiveTraffic().letPass())).toBe(true);
  });

  test('does not wait for good for a payment that is stuck', async () => {
    const traffic = new LiveTraffic();
    traffic.track(new Promise(() => undefined));
    await expect(traffic.letPass()).resolves.toBeUndefined();
  });

  test.each(['answer', 'refuse'])('pauses until we %s the payment under way', async (end) => {
    const traffic = new LiveTraffic();
    const ends = {};
    traffic.track(new Promise((answer, refuse) => Object.assign(ends, { answer, refuse })));
    const pause = traffic.letPass();
    expect(await hasEnded(pause)).toBe(false);
    ends[end]();
    expect(await hasEnded(pause)).toBe(true);
  });
});
