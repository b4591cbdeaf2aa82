import { setImmediate as nextTurn } from 'node:timers/promises';
import { Turns } from './turns.js';

test('work waits for earlier work of its own key alone, even if that fails', async () => {
  const turns = new Turns();
  const events = [];
  const work = (name) => async () => {
    events.push(`${name} starts`);
    await nextTurn();
    events.push(`${name} ends`);
    if (name === 'a1') throw new Error('a1 failed');
    return name;
  };
  const outcomes = await Promise.allSettled(
    ['a1', 'a2', 'b1'].map((name) => turns.take(name[0], work(name))),
  );
  expect(outcomes.map(({ value, reason }) => value ?? reason.message)).toEqual([
    'a1 failed',
    'a2',
    'b1',
  ]);
  expect(events.slice(0, 4)).toEqual(['a1 starts', 'b1 starts', 'a1 ends', 'a2 starts']);
});
