import { expect, test } from '@jest/globals';
import pg from 'pg';
import { hold, holdingTenant } from '../support/held.js';
import { csvOf, importFile, IMPORTS } from '../support/imports.js';
import { payment, times } from '../support/payments.js';
import { describeOnPostgres, useProduct } from '../support/product.js';
import { overview, rolledUp } from './support.js';

const product = useProduct();

async function expectNowAndRolledUp(tenant, expected) {
  expect(await overview(tenant)).toMatchObject(expected);
  await rolledUp(product, tenant);
  expect(await overview(tenant)).toMatchObject(expected);
}

function finals(counts) {
  const decisions = ['ALLOW', 'CHALLENGE', 'REVIEW', 'BLOCK'];
  return { decisions: decisions.map((decision) => ({ decision, final: counts[decision] ?? 0 })) };
}

test('a new payment, a raised amount and a release each show at once', async () => {
  const tenant = await holdingTenant(product);
  const held = await hold(tenant, { amount: 300.1, lifecycleStatus: 'REFUNDED' });
  await expectNowAndRolledUp(tenant, {
    summary: { flaggedValue: 300.1 },
    charts: finals({ REVIEW: 1 }),
  });

  await tenant.decide({ ...held.body, amount: 1000.2, lifecycleStatus: 'COMPLETED' });
  await tenant.patch(held.path, { status: 'FALSE_POSITIVE' }).expect(200);
  await expectNowAndRolledUp(tenant, {
    summary: { transactions: 1, flaggedValue: 1000.2 },
    charts: finals({ ALLOW: 1 }),
  });
});

test('money stays exact beyond a JSON number, and apart after the base currency changes', async () => {
  const tenant = await product.register();
  await tenant.patch('/orgs/settings', { fxRates: { USD: 1500, GBP: 2000 } }).expect(200);
  await tenant.decideInTurn([
    ...times(11, () => payment({ amount: 9_999_999_999_999.99 })),
    payment({ amount: 0.1, currency: 'USD' }),
    payment({ amount: 7, currency: 'GBP' }),
    payment({ amount: 500, currency: 'JPY' }),
  ]);
  await expectNowAndRolledUp(tenant, {
    summary: {
      exact: { value: '110000000014149.89' },
      unconverted: [{ currency: 'JPY', transactions: 1, value: 500 }],
    },
  });

  await tenant.patch('/orgs/settings', { baseCurrency: 'USD', fxRates: { GBP: 1.25 } }).expect(200);
  await tenant.decide(payment({ amount: 4, currency: 'GBP' }));
  expect((await overview(tenant)).summary).toMatchObject({
    ...{ currency: 'USD', transactions: 15, value: 5.1 },
    unconverted: [
      { currency: 'GBP', transactions: 1, value: 7 },
      { currency: 'JPY', transactions: 1, value: 500 },
      { currency: 'NGN', transactions: 11 },
    ],
  });
});

test('imported payments count once, and still do when their run is purged and deleted', async () => {
  const tenant = await product.register();
  const file = csvOf(times(3, () => payment({ amount: 10.1 })));
  const run = await importFile(tenant, file);
  const expected = { summary: { transactions: 3, value: 30.3 } };
  await expectNowAndRolledUp(tenant, expected);

  await importFile(tenant, file);
  await tenant.post(`${IMPORTS}/${run.id}/purge-payload`).expect(200);
  await tenant.delete(`${IMPORTS}/${run.id}`).expect(200);
  expect(await overview(tenant)).toMatchObject(expected);
});

describeOnPostgres('while the roll-up is stuck', () => {
  test('payments are decided, and changes to counted and uncounted ones count once', async () => {
    const tenant = await holdingTenant(product);
    const counted = await hold(tenant, { amount: 10 });
    await rolledUp(product, tenant);
    const expected = {
      summary: { value: 30, blockedValue: 10 },
      charts: finals({ ALLOW: 1, BLOCK: 1 }),
    };

    const blocker = new pg.Client(product.settings.DATABASE_URL);
    await blocker.connect();
    try {
      await blocker.query('BEGIN; SELECT FROM report_cursors FOR UPDATE');
      const uncounted = await hold(tenant, { amount: 20 });
      await tenant.patch(counted.path, { status: 'RESOLVED' }).expect(200);
      await tenant.patch(uncounted.path, { status: 'FALSE_POSITIVE' }).expect(200);
      expect(await overview(tenant)).toMatchObject(expected);
    } finally {
      await blocker.end();
    }
    await expectNowAndRolledUp(tenant, expected);
  });
});
