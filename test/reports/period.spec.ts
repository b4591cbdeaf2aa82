import { expect, test } from '@jest/globals';
import { payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { overview, rolledUp } from './support.js';

const product = useProduct();

function counts(series) {
  return Object.fromEntries(series.map(({ period, transactions }) => [period, transactions]));
}

async function tenantWith(timezone, timestamps) {
  const tenant = await product.register();
  await tenant.patch('/orgs/settings', { timezone }).expect(200);
  await tenant.decideInTurn(timestamps.map((timestamp) => payment({ timestamp })));
  return tenant;
}

test('half past midnight in Lagos is the local day and week, until the zone changes', async () => {
  const tenant = await tenantWith('Africa/Lagos', ['2025-06-02T00:30+01:00']);
  await rolledUp(product, tenant);
  const dates = { startDate: '2025-06-01', endDate: '2025-06-03' };
  const { daily, weekly } = (await overview(tenant, dates)).trendSeries;
  expect(counts(daily)).toEqual({ '2025-06-01': 0, '2025-06-02': 1, '2025-06-03': 0 });
  expect(counts(weekly)).toEqual({ '2025-05-26': 0, '2025-06-02': 1 });

  await tenant.patch('/orgs/settings', { timezone: 'UTC' }).expect(200);
  const moved = (await overview(tenant, dates)).trendSeries;
  expect(counts(moved.daily)).toEqual({ '2025-06-01': 1, '2025-06-02': 0, '2025-06-03': 0 });
  expect(counts(moved.weekly)).toEqual({ '2025-05-26': 1, '2025-06-02': 0 });
});

test.each([
  ['Asia/Kolkata', '2025-06-02', '+05:30', '+05:30'],
  ['America/New_York', '2025-03-09', '-05:00', '-04:00'],
  ['America/New_York', '2025-11-02', '-04:00', '-05:00'],
  ['Australia/Lord_Howe', '2025-04-06', '+11:00', '+10:30'],
  // Midnight is skipped, and then comes twice.
  ['America/Havana', '2025-03-09', '-05:00', '-04:00'],
  ['America/Havana', '2025-11-02', '-04:00', '-05:00'],
])('in %s, %s holds its first and last instants and no others', async (zone, day, early, late) => {
  const [first, last] = [`${day}T00:00${early}`, `${day}T23:59:59.999${late}`].map(Date.parse);
  const instants = [first - 1, first, last, last + 1].map((ms) => new Date(ms).toISOString());
  const tenant = await tenantWith(zone, instants);

  const one = await overview(tenant, { startDate: day, endDate: day });
  expect(counts(one.trendSeries.daily)).toEqual({ [day]: 2 });
  const three = await overview(tenant, { startDate: instants[0], days: 3 });
  expect(Object.values(counts(three.trendSeries.daily))).toEqual([1, 2, 1]);
});

test('days count back from today or an end date, and empty ones are present', async () => {
  const tenant = await product.register();
  const { summary, trendSeries } = await overview(tenant);
  expect(summary).toMatchObject({ transactions: 0, value: 0, alerts: { falsePositiveRate: null } });
  expect(trendSeries.daily).toHaveLength(30);
  expect(trendSeries.daily.at(-1)).toMatchObject({
    period: summary.endDate,
    flagged: 0,
    flaggedValue: 0,
  });
  expect((await overview(tenant, { endDate: '2024-03-01', days: 3 })).summary.startDate).toBe(
    '2024-02-28',
  );
  expect((await overview(tenant, { days: 1096 })).trendSeries.daily).toHaveLength(1096);
});

test('a bad query names its field, on both routes', async () => {
  const tenant = await product.register();
  const refused = {
    days: ['days=0', 'days=1097', 'days=1.5', 'days=1&days=2', 'endDate=1970-01-05'],
    startDate: [
      'startDate=2025-02-30',
      'startDate=2020-01-01&endDate=2025-01-01',
      'startDate=9000-01-01',
    ],
    endDate: [
      'startDate=2025-02-02&endDate=2025-02-01',
      'endDate=9999-12-31T23:00Z',
      'endDate=soon',
    ],
    direction: ['direction=SIDEWAYS'],
    channel: ['channel=FAX'],
    ruleFamily: ['ruleFamily=%00'],
  };
  for (const [path, queries] of Object.entries(refused)) {
    for (const url of queries.flatMap((query) => [`?${query}`, `/export.csv?${query}`])) {
      const { status, body } = await tenant.get(`/reports/overview${url}`);
      expect({ url, status, errors: body.errors }).toMatchObject({
        url,
        status: 400,
        errors: [{ path }],
      });
    }
  }
});
