import 'reflect-metadata';
import { OutboxRelay } from './outbox.relay.js';

const EVENTS_PER_JOB = 10;

/** A relay over an outbox in memory, which polls only when it is told to. */
function startRelay(...names) {
  const subscribers = names.map((name) => ({ name, eventsPerJob: EVENTS_PER_JOB }));
  const due = Object.fromEntries(names.map((name) => [name, []]));
  const queued = Object.fromEntries(names.map((name) => [name, 0]));
  const events = {
    whoHasDue: async (asked) => asked.filter((name) => due[name].length > 0),
    claim: async (name, limit) => due[name].splice(0, limit),
  };
  const queues = {
    isConnected: true,
    open: (name) => ({ add: async (_job, ids) => (queued[name] += ids.length) }),
  };
  let sweep;
  const scheduler = { forEach: (_pauseMs, _name, given) => (sweep = given) };
  new OutboxRelay({ subscribers }, events, queues, scheduler, {}).start();

  /** Publishes so many events for each subscriber, polls, and gives how many were queued. */
  return async function poll(published) {
    for (const name of names) {
      due[name].push(...Array(published[name] ?? 0).fill('an id'));
      queued[name] = 0;
    }
    for (const route of await sweep.find()) await sweep.handle(route);
    return { ...queued };
  };
}

/** How many events each poll queues, when so many are published before it. */
async function relayed(poll, published) {
  const counts = [];
  for (const mail of published) counts.push((await poll({ mail })).mail);
  return counts;
}

const ones = (length) => Array(length).fill(1);

test('events are relayed at once, until a steady trickle is left to gather', async () => {
  const poll = startRelay('mail');
  expect(await relayed(poll, ones(8))).toEqual(ones(8));
  expect(await relayed(poll, ones(8))).toEqual([0, 0, 0, 4, 0, 0, 0, 4]);
});

test('the last events of a trickle are relayed, and the next after a pause at once', async () => {
  const poll = startRelay('mail');
  await relayed(poll, ones(8));
  expect(await relayed(poll, [1, 0, 0, 0, 0, 1])).toEqual([0, 0, 0, 1, 0, 1]);
});

test('events that fill their jobs are no trickle', async () => {
  const poll = startRelay('mail');
  const flood = Array(20).fill(EVENTS_PER_JOB + 1);
  expect(await relayed(poll, flood)).toEqual(flood);
});

test("one subscriber's trickle does not delay another's event", async () => {
  const poll = startRelay('mail', 'callbacks');
  await relayed(poll, ones(8));
  expect(await poll({ mail: 1, callbacks: 1 })).toEqual({ mail: 0, callbacks: 1 });
});
