import { once } from 'node:events';
import net from 'node:net';
import { DatabaseAddress } from '../../src/platform/database/database-address.js';
import { isDatabaseUnavailable } from '../../src/platform/database/database-errors.js';
import { Database } from '../../src/platform/database/database.js';
import { describeOnPostgres } from '../support/product.js';

async function withDatabase(url, work) {
  const address = new DatabaseAddress(url, 'external');
  const database = new Database(address, { databasePoolSize: 2 }, { warn: () => {} });
  return work(database).finally(() => database.onApplicationShutdown());
}

function failureOfRawQuery(url, text) {
  return withDatabase(url, ({ prisma }) => prisma.$queryRawUnsafe(text).catch((error) => error));
}

test('a raw query whose connection is reset may work later', async () => {
  const server = net.createServer((socket) => socket.once('data', () => socket.resetAndDestroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `postgres://postgres@127.0.0.1:${server.address().port}`;
  const error = await failureOfRawQuery(url, 'SELECT 1').finally(() => server.close());
  expect([error.code, isDatabaseUnavailable(error)]).toEqual(['P2010', true]);
});

describeOnPostgres('a database that answers', () => {
  const url = process.env.TEST_POSTGRES_URL;

  test('is not unavailable because a raw query is wrong', async () => {
    const error = await failureOfRawQuery(url, 'SELECT 1 / 0');
    expect([error.code, isDatabaseUnavailable(error)]).toEqual(['P2010', false]);
  });

  test('may take longer over a query than a silent one is given', async () => {
    const slow = "SELECT 'done' AS state FROM pg_sleep(7)";
    const { rows } = await withDatabase(url, ({ sql }) => sql.query(slow));
    expect(rows[0].state).toBe('done');
  });
});
