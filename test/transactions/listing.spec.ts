import fs from 'node:fs';
import { hold, holdingTenant } from '../support/held.js';
import { at, party, payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const product = useProduct();
const MIGRATIONS = 'prisma/migrations';

const UNDO = `
  DROP FUNCTION list_transactions, list_final_decision CASCADE;
  DROP TABLE transaction_listings;`;

async function listed(tenant, query) {
  const { data, total } = await tenant.read(`/transactions?${query}`);
  return { ids: data.map((item) => item.externalId), total };
}

test('a search counts every match, on any page, and only its own tenant', async () => {
  const [tenant, other] = [await product.register(), await product.register()];
  const from = (name, second) =>
    payment({ id: `p${second}`, timestamp: at(second), sender: party('1', { name }) });
  await tenant.decideInTurn([from('Zuwaira', 2), from('Zuwaira', 0), from('Ada', 1)]);
  await other.decide(from('Zuwaira', 3));

  const page = (number) => listed(tenant, `search=zuwaira&pageSize=1&page=${number}`);
  expect(await page(1)).toEqual({ ids: ['p2'], total: 2 });
  expect(await page(2)).toEqual({ ids: ['p0'], total: 2 });
  expect(await page(3)).toEqual({ ids: [], total: 2 });
});

describe('behind more newer payments than a list samples', () => {
  // Bare listings, a second apart. Only a page's own rows are looked up as transactions.
  const addListings = (tenant, { count, from, direction }) =>
    product.sql(`
      INSERT INTO transaction_listings
      SELECT '${tenant.organizationId}', '${from}'::timestamptz + n * interval '1 second', -n,
             'ALLOW', 'ALLOW', false, 'WEB', '${direction}', NULL, 'filler'
      FROM generate_series(1, ${count}) AS n`);

  test.each([3, 200_000])('a filter finds its page and counts %d older matches', async (older) => {
    const [tenant, other] = [await product.register(), await product.register()];
    const inbound = (second) =>
      payment({ id: `p${second}`, timestamp: at(second), direction: 'INBOUND' });
    await tenant.decideInTurn([inbound(1), inbound(2), inbound(0)]);
    await other.decide(inbound(3));
    await addListings(tenant, { count: 10_001, from: at(10), direction: 'OUTBOUND' });
    await addListings(tenant, { count: older, from: '2001-01-01', direction: 'INBOUND' });

    const page = (number) => listed(tenant, `direction=INBOUND&pageSize=1&page=${number}`);
    expect(await page(1)).toEqual({ ids: ['p2'], total: older + 3 });
    expect(await page(3)).toEqual({ ids: ['p0'], total: older + 3 });
    expect(await page(older + 4)).toEqual({ ids: [], total: older + 3 });
  });
});

test('a time is stored to the millisecond', async () => {
  const tenant = await product.register();
  const timestamps = [
    '2021-03-04T05:06:07.999Z',
    '2001-09-09T01:46:40.001Z',
    '1970-01-01T00:00:00.007Z',
  ];
  await tenant.decideInTurn(timestamps.map((timestamp) => payment({ timestamp })));
  const { data } = await tenant.read('/transactions');
  expect(data.map(({ timestamp }) => timestamp)).toEqual(timestamps);
});

test('a settled payment is found by its outcome, whether it was stored before the migration or after', async () => {
  const tenant = await holdingTenant(product);
  const release = ({ path }) => tenant.patch(path, { status: 'FALSE_POSITIVE' }).expect(200);
  await release(await hold(tenant, { id: 'released-before', timestamp: at(0) }));
  const waiting = await hold(tenant, { id: 'released-after', timestamp: at(1) });

  const folder = fs.readdirSync(MIGRATIONS).find((name) => name.endsWith('_transaction_listings'));
  await product.sql(UNDO + fs.readFileSync(`${MIGRATIONS}/${folder}/migration.sql`, 'utf8'));
  await release(waiting);
  await hold(tenant, { id: 'held', timestamp: at(2) });

  expect(await listed(tenant, 'decision=REVIEW&finalDecision=ALLOW')).toEqual({
    ids: ['released-after', 'released-before'],
    total: 2,
  });
  expect(await listed(tenant, 'finalDecision=REVIEW&flagged=true&ruleFamily=custom')).toEqual({
    ids: ['held'],
    total: 1,
  });
});
