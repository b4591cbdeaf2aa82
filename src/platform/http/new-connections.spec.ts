import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { jest } from '@jest/globals';
import { NewConnections } from './new-connections.js';

const TURN_MS = 0.1;

afterEach(() => jest.restoreAllMocks());

/** As Node does, it accepts one a turn. Gives how many are in when the long work may begin. */
async function acceptedBeforeWork(waiting) {
  const [server, connections] = [new EventEmitter(), new NewConnections()];
  connections.watch(server);
  let accepted = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => accepted * TURN_MS);
  const accepting = (async () => {
    while (accepted < waiting) {
      accepted++;
      server.emit('connection');
      await nextTurn();
    }
  })();
  await connections.letIn();
  const before = accepted;
  await accepting;
  return before;
}

test('work waits until the connections that have gathered are in', async () => {
  expect(await acceptedBeforeWork(40)).toBe(40);
});

test('connections that keep coming do not hold it up for good', async () => {
  expect(await acceptedBeforeWork(1000)).toBeLessThan(100);
});

test('with no new connection, no turn is lost', async () => {
  const [server, connections] = [new EventEmitter(), new NewConnections()];
  connections.watch(server);
  server.emit('connection');
  await connections.letIn();
  const first = await Promise.race([nextTurn('turn'), connections.letIn().then(() => 'work')]);
  expect(first).toBe('work');
});
