import { setImmediate as nextTurn } from 'node:timers/promises';
import { jest } from '@jest/globals';
import { RightOfWay } from './right-of-way.js';

const PATIENT = { crowdSize: 3, maxWaitMs: 60_000, stalledAfterMs: 60_000 };

afterEach(() => jest.restoreAllMocks());

/** Gives the ways to end the work. */
function begin(rightOfWay, key, count = 1) {
  const ends = {};
  const work = new Promise((finish, fail) => Object.assign(ends, { finish, fail }));
  for (let item = 0; item < count; item++) rightOfWay.track(key, work);
  return ends;
}

const hasEnded = (wait) => Promise.race([wait.then(() => true), nextTurn(false)]);

test('a crowd waits for what others have under way, however it ends, and for nothing later', async () => {
  const rightOfWay = new RightOfWay(PATIENT);
  begin(rightOfWay, 'crowd', 3);
  const [one, two] = [begin(rightOfWay, 'one'), begin(rightOfWay, 'two', 2)];
  const wait = rightOfWay.giveWay('crowd');
  begin(rightOfWay, 'later');

  one.finish();
  expect(await hasEnded(wait)).toBe(false);
  two.fail(new Error('refused'));
  expect(await hasEnded(wait)).toBe(true);
});

test('a few wait for nobody, and a crowd does not wait for another', async () => {
  const rightOfWay = new RightOfWay(PATIENT);
  begin(rightOfWay, 'crowd', 3);
  begin(rightOfWay, 'larger crowd', 30);
  expect(await hasEnded(rightOfWay.giveWay('larger crowd'))).toBe(true);
  begin(rightOfWay, 'few', 2);
  begin(rightOfWay, 'fewer');
  expect(await hasEnded(rightOfWay.giveWay('few'))).toBe(true);
});

test('a crowd whose work has ended is no crowd', async () => {
  const rightOfWay = new RightOfWay(PATIENT);
  begin(rightOfWay, 'other');
  begin(rightOfWay, 'crowd', 3).finish();
  begin(rightOfWay, 'crowd');
  await nextTurn();
  expect(await hasEnded(rightOfWay.giveWay('crowd'))).toBe(true);
});

test('work that never ends holds a crowd up for a while only', async () => {
  const rightOfWay = new RightOfWay({ ...PATIENT, maxWaitMs: 1 });
  begin(rightOfWay, 'stuck');
  begin(rightOfWay, 'crowd', 3);
  await expect(rightOfWay.giveWay('crowd')).resolves.toBeUndefined();
});

test('nobody waits for a key that has stalled, however much more it begins', async () => {
  const now = jest.spyOn(performance, 'now').mockReturnValue(0);
  const rightOfWay = new RightOfWay(PATIENT);
  begin(rightOfWay, 'stalled');
  now.mockReturnValue(PATIENT.stalledAfterMs);
  begin(rightOfWay, 'stalled');
  begin(rightOfWay, 'crowd', 3);
  expect(await hasEnded(rightOfWay.giveWay('crowd'))).toBe(true);
});
