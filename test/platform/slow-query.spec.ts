import { DatabaseAddress } from '../../src/platform/database/database-address.js';
import { Database } from '../../src/platform/database/database.js';
import { describeOnPostgres } from '../support/product.js';

describeOnPostgres('a database that is only slow', () => {
  test('keeps its query for longer than a silent one would', async () => {
    const warnings = [];
    const address = new DatabaseAddress(process.env.TEST_POSTGRES_URL, 'external');
    const log = { warn: (message) => warnings.push(message) };
    const database = new Database(address, { databasePoolSize: 2 }, log);
    const { rows } = await database.sql
      .query("SELECT 'done' AS state FROM pg_sleep(7)")
      .finally(() => database.onApplicationShutdown());
    expect([rows[0].state, warnings]).toEqual(['done', []]);
  });
});
