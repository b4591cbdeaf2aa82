import 'reflect-metadata';
import { DatabaseAddress } from '../../src/platform/database/database-address.js';
import { Database } from '../../src/platform/database/database.js';
import { PostgresBackend } from '../../src/platform/queues/postgres-backend.js';
import { describeOnPostgres, Product } from '../support/product.js';

describeOnPostgres('with options of its own in DATABASE_URL', () => {
  const product = new Product();
  const log = { warn: () => {} };
  let address;

  beforeAll(async () => {
    await product.create();
    const url = new URL(product.settings.DATABASE_URL);
    await product.sql(`ALTER DATABASE ${url.pathname.slice(1)} SET TimeZone = 'Africa/Lagos'`);
    url.searchParams.set('options', '-c statement_timeout=42s');
    address = new DatabaseAddress(url.href, 'external');
  });
  afterAll(() => product.destroy());

  test('those hold, and times are still read as they were stored', async () => {
    const database = new Database(address, { databasePoolSize: 2 }, log);
    const rows = await database.prisma.$queryRaw`
      SELECT timestamptz '2026-03-01T09:30Z' AS time, current_setting('statement_timeout') AS timeout
    `.finally(() => database.onApplicationShutdown());
    expect(JSON.stringify(rows)).toBe('[{"time":"2026-03-01T09:30:00.000Z","timeout":"42s"}]');
  });

  test('the queues still find their tables', async () => {
    const backend = await PostgresBackend.open(address, log);
    const sender = backend.openSender('things');
    try {
      await sender.add('thing', {});
      expect(await sender.getJobCountByTypes('waiting')).toBe(1);
    } finally {
      await sender.close();
      await backend.close();
    }
  });
});
