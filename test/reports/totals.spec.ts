import { beforeAll, expect, test } from '@jest/globals';
import { Random } from '../../src/cli/demo/random.js';
import { holdingTenant } from '../support/held.js';
import { at, DAY, payment, times } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { listed, overview, rolledUp } from './support.js';

const product = useProduct();
const random = new Random(10);
const ZONE = 'Asia/Kathmandu';
const dayOf = (time) => new Date(time).toLocaleDateString('en-CA', { timeZone: ZONE });
const SOME_DAYS = { startDate: dayOf(at(3 * DAY)), endDate: dayOf(at(9 * DAY)) };
const QUERIES = [
  {},
  { days: 12 },
  SOME_DAYS,
  ...['INBOUND', 'OUTBOUND', 'INTERNAL', 'UNKNOWN'].map((direction) => ({ direction })),
  ...['USSD', 'card', 'mobile_money'].map((channel) => ({ channel })),
  ...['custom', 'thresholds', 'coverage'].map((ruleFamily) => ({ ruleFamily })),
  { ...SOME_DAYS, direction: 'INBOUND', channel: 'USSD', ruleFamily: 'custom' },
];

let tenant;
/** One entry a payment, which is all that the count below knows. */
const sent = [];

async function send(count) {
  const ones = times(count, () => {
    const minor = 1 + Math.floor(random.next() * (random.chance(0.15) ? 2e9 : 1e6));
    const body = payment({
      amount: minor / 100,
      currency: random.pick(['NGN', 'NGN', 'NGN', 'USD', 'GBP']),
      channel: random.pick(['USSD', 'USSD', 'CARD', 'card', 'WEB', 'mobile_money']),
      direction: random.pick(['INBOUND', 'OUTBOUND', 'INTERNAL', 'UNKNOWN', undefined]),
      timestamp: at(Math.floor(random.next() * 18 * DAY)),
    });
    return { body, minor, verdict: random.pick(['FALSE_POSITIVE', 'RESOLVED', 'ESCALATED', null]) };
  });
  const answers = await Promise.all(ones.map(({ body }) => tenant.decide(body)));
  const alerts = await tenant.read('/alerts?pageSize=200');
  const stored = await product.sql('SELECT id, flagged FROM transactions');
  for (const [index, { transactionId, decision }] of answers.entries()) {
    const alert = alerts.find((one) => one.transactionId === transactionId);
    const { flagged } = stored.find(({ id }) => id === transactionId);
    sent.push({ ...ones[index], decision, final: decision, flagged, alert });
  }
}

async function judge(ones) {
  for (const one of ones.filter(({ alert, verdict }) => alert?.status === 'OPEN' && verdict)) {
    await tenant.patch(`/alerts/${one.alert.id}`, { status: one.verdict }).expect(200);
    one.alert.status = one.verdict;
    const settled = { FALSE_POSITIVE: 'ALLOW', RESOLVED: 'BLOCK' }[one.verdict];
    if (one.final === 'REVIEW' && settled) one.final = settled;
  }
}

function matching({ days = 30, startDate, endDate, direction, channel, ruleFamily }) {
  const first = startDate ?? dayOf(Date.now() - (days - 1) * DAY * 1000);
  return sent.filter(
    ({ body, alert }) =>
      dayOf(body.timestamp) >= first &&
      (!endDate || dayOf(body.timestamp) <= endDate) &&
      (!direction || (body.direction ?? 'UNKNOWN') === direction) &&
      (!channel || body.channel.toUpperCase() === channel.toUpperCase()) &&
      (!ruleFamily || alert?.ruleFamily === ruleFamily),
  );
}

function figures(ones, rates = { NGN: 1, USD: 1500, GBP: 0 }) {
  const value = (some) =>
    some.reduce((sum, { minor, body }) => sum + minor * rates[body.currency], 0) / 100;
  const flagged = ones.filter((one) => one.flagged);
  const blocked = ones.filter((one) => one.final === 'BLOCK');
  return {
    ...{ transactions: ones.length, flagged: flagged.length, blocked: blocked.length },
    ...{ value: value(ones), flaggedValue: value(flagged), blockedValue: value(blocked) },
  };
}

function outcomes(alerts) {
  const count = (...statuses) => alerts.filter(({ status }) => statuses.includes(status)).length;
  const [falsePositives, confirmed] = [count('FALSE_POSITIVE'), count('RESOLVED', 'ESCALATED')];
  const falsePositiveRate =
    falsePositives + confirmed ? falsePositives / (falsePositives + confirmed) : null;
  return {
    alerts: alerts.length,
    open: count('OPEN'),
    confirmed,
    falsePositives,
    falsePositiveRate,
  };
}

async function expectExact(query) {
  const { summary, charts, trendSeries } = await overview(tenant, query);
  const ones = matching(query);
  const where = (holds) => ones.filter(holds);
  const alerts = ones.flatMap(({ alert }) => alert ?? []);
  const pounds = where(({ body }) => body.currency === 'GBP');
  expect(ones.length).toBeGreaterThan(0);
  expect(summary).toMatchObject({
    ...figures(ones),
    alerts: outcomes(alerts),
    unconverted: pounds.length ? [{ currency: 'GBP', ...figures(pounds, { GBP: 1 }) }] : [],
  });
  for (const [series, length] of [
    [trendSeries.daily, 1],
    [trendSeries.weekly, 7],
  ]) {
    expect(series.reduce((sum, item) => sum + item.transactions, 0)).toBe(ones.length);
    for (const { period, ...its } of series) {
      const offset = ({ body }) =>
        (Date.parse(dayOf(body.timestamp)) - Date.parse(period)) / (DAY * 1000);
      expect(its).toEqual(figures(where((one) => offset(one) >= 0 && offset(one) < length)));
    }
  }
  for (const { decision, transactions, final } of charts.decisions) {
    expect(transactions).toBe(where((one) => one.decision === decision).length);
    expect(final).toBe(where((one) => one.final === decision).length);
  }
  for (const { channel, ...its } of charts.channels) {
    expect(its).toEqual(figures(matching({ ...query, channel })));
  }
  const controls = [...new Set(alerts.flatMap((alert) => alert.triggeredControls))];
  expect(charts.topControls.map(({ control }) => control).sort()).toEqual(controls.sort());
  for (const its of charts.topControls) {
    expect(its).toMatchObject(
      outcomes(alerts.filter((one) => one.triggeredControls.includes(its.control))),
    );
  }
}

beforeAll(async () => {
  tenant = await holdingTenant(product);
  await tenant.patch('/orgs/settings', { timezone: ZONE, fxRates: { USD: 1500 } }).expect(200);
  await (await holdingTenant(product)).decide(payment({ channel: 'USSD' }));
  await send(80);
  await rolledUp(product, tenant);
  await send(40);
  await judge(sent);
});

test('totals equal an independent count under each filter, before and after the roll-up', async () => {
  for (const query of QUERIES) await expectExact(query);
  await rolledUp(product, tenant);
  for (const query of QUERIES) await expectExact(query);
});

test.each(QUERIES.slice(2))('the lists hold exactly the rows that %j counts', async (query) => {
  const { summary, charts } = await overview(tenant, query);
  const { startDate: _start, endDate: _end, ...filter } = query;
  const period = {
    from: `${summary.startDate}T00:00+05:45`,
    to: `${summary.endDate}T23:59:59.999+05:45`,
  };
  const count = (path, more = {}) => listed(tenant, path, { ...filter, ...period, ...more });

  expect(await count('/transactions')).toBe(summary.transactions);
  expect(await count('/transactions', { flagged: true })).toBe(summary.flagged);
  expect(await count('/transactions', { finalDecision: 'BLOCK' })).toBe(summary.blocked);
  expect(await count('/alerts')).toBe(summary.alerts.alerts);
  expect(await count('/alerts', { state: 'closed' })).toBe(summary.timeToClose.alerts.closed);
  for (const { control, falsePositives } of charts.topControls) {
    expect(await count('/alerts', { control, status: 'FALSE_POSITIVE' })).toBe(falsePositives);
  }
});
