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
