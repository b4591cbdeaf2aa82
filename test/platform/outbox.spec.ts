import 'reflect-metadata';
import { NestFactory } from '@nestjs/core';
import { loadSettings } from '../../src/platform/config/load-settings.js';
import { Database } from '../../src/platform/database/database.js';
import { openDatabase } from '../../src/platform/database/open-database.js';
import { Outbox } from '../../src/platform/outbox/outbox.js';
import { OutboxRelay } from '../../src/platform/outbox/outbox.relay.js';
import { OutboxRepository } from '../../src/platform/outbox/outbox.repository.js';
import { PlatformModule } from '../../src/platform/platform.module.js';
import { Scheduler } from '../../src/platform/scheduler/scheduler.js';
import { eventually } from '../support/eventually.js';
import { Product } from '../support/product.js';

const product = new Product();
const handled = { steady: [], flaky: [] };
let database;
let app;

function subscriber(name, handle) {
  return { name, eventTypes: ['thing.happened'], eventsPerJob: 10, handle };
}

function publish(number, after = () => {}) {
  return app.get(Database).transaction(async (tx) => {
    await app.get(Outbox).publish(tx, null, { type: 'thing.happened', payload: { number } });
    after();
  });
}

beforeAll(async () => {
  await product.create();
  const settings = loadSettings({ ...product.settings, LOG_LEVEL: 'silent' });
  database = await openDatabase(settings);
  app = await NestFactory.createApplicationContext(
    PlatformModule.register(settings, database.address),
    { logger: false },
  );
  const failedOnce = new Set();
  app
    .get(Outbox)
    .subscribe(subscriber('steady', ({ payload }) => void handled.steady.push(payload.number)));
  app.get(Outbox).subscribe(
    subscriber('flaky', ({ id, payload }) => {
      if (failedOnce.has(id)) return void handled.flaky.push(payload.number);
      failedOnce.add(id);
      throw new Error('Not yet');
    }),
  );
  app.get(Outbox).subscribe({
    ...subscriber('broken', () => {
      throw new Error('create({ bvn: "22222222222" })\nUnexpected \0 here');
    }),
    eventTypes: ['thing.broke'],
  });
});

afterAll(async () => {
  await app.close();
  await database.close();
  await product.destroy();
});

test('committed events reach every subscriber, through failures and lost jobs', async () => {
  await publish(1);
  // As if a relay had claimed it, and its job had then been lost.
  expect(await app.get(OutboxRepository).claim('steady', 10, 1000)).toHaveLength(1);
  await publish(2);
  const rolledBack = publish(3, () => {
    throw new Error('Rolled back');
  });
  await expect(rolledBack).rejects.toThrow('Rolled back');

  app.get(OutboxRelay).start();
  app.get(Scheduler).start({ hasWorkers: true });
  await eventually(async () =>
    expect(await product.sql('SELECT id FROM outbox_events')).toEqual([]),
  );
  expect([handled.steady.sort(), handled.flaky.sort()]).toEqual([
    [1, 2],
    [1, 2],
  ]);
});

test('a failure is recorded by its reason alone, whatever characters that has', async () => {
  const event = { type: 'thing.broke', payload: {} };
  await app.get(Database).transaction((tx) => app.get(Outbox).publish(tx, null, event));
  await eventually(async () =>
    expect(await product.sql('SELECT last_error FROM outbox_events')).toEqual([
      { last_error: 'Unexpected  here' },
    ]),
  );
});
