import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { addMember } from '../support/accounts.js';
import { eventually } from '../support/eventually.js';
import { hold, holdingTenant, openCase } from '../support/held.js';
import { at, payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { listed, overview } from './support.js';

const product = useProduct();

function age(table, path, hours) {
  const update = `UPDATE ${table} SET created_at = created_at - make_interval(hours => $2) WHERE id = $1`;
  return product.sql(update, [path.split('/').at(-1), hours]);
}

const inHours = (seconds) => Math.round(seconds / 3600);

test('time to close ends at closing, not at a later edit, and a reopened alert has none', async () => {
  const tenant = await holdingTenant(product);
  const paths = [];
  for (const hours of [1, 3, 20]) {
    const held = await hold(tenant, { direction: hours === 3 ? 'INBOUND' : 'OUTBOUND' });
    await age('cases', await openCase(tenant, held), 2 * hours);
    await age('alerts', held.path, hours);
    await tenant.patch(held.path, { status: 'RESOLVED' }).expect(200);
    paths.push(held.path);
  }
  const times = async (query = {}) =>
    Object.values((await overview(tenant, query)).summary.timeToClose).map((one) => [
      one.closed,
      inHours(one.medianSeconds),
      inHours(one.p90Seconds),
    ]);
  await product.sql(
    `UPDATE alerts SET created_at = created_at - interval '9h', closed_at = closed_at - interval '9h'`,
  );
  await tenant.patch(paths[2], { status: 'RESOLVED', notes: 'Added later' }).expect(200);
  expect(await times()).toEqual([
    [3, 3, 20],
    [3, 6, 40],
  ]);
  expect(await times({ direction: 'INBOUND' })).toEqual([
    [1, 3, 3],
    [1, 6, 6],
  ]);

  await tenant.patch(paths[2], { status: 'OPEN', reopenReason: 'New facts' }).expect(200);
  expect(await times()).toEqual([
    [2, 2, 3],
    [2, 4, 6],
  ]);
});

test('breaches follow the period, the backlog does not, and both lead to their rows', async () => {
  const tenant = await holdingTenant(product);
  const mine = await hold(tenant, { direction: 'INBOUND' });
  const late = await openCase(tenant, mine);
  await tenant.patch(late, { assignedToId: tenant.userId }).expect(200);
  await tenant.patch(mine.path, { status: 'OPEN', assignedToId: tenant.userId }).expect(200);
  await openCase(tenant, await hold(tenant));
  await age('alerts', (await hold(tenant)).path, 2);
  const escalated = await hold(tenant);
  await tenant.patch(escalated.path, { status: 'ESCALATED' }).expect(200);
  await age('alerts', escalated.path, 2);
  await product.sql('UPDATE cases SET due_at = now() WHERE id = $1', [late.split('/').at(-1)]);
  await eventually(async () => expect((await overview(tenant)).summary.slaBreaches).toBe(1));

  const { summary, charts } = await overview(tenant, { endDate: '2024-01-01' });
  expect(summary.slaBreaches).toBe(0);
  expect(charts.backlog).toMatchObject([
    { analyst: null, openAlerts: 3, overdueAlerts: 1, overdueCases: 0 },
    {
      analyst: { id: tenant.userId },
      openAlerts: 1,
      overdueAlerts: 0,
      openCases: 1,
      overdueCases: 1,
    },
  ]);
  expect((await overview(tenant, { direction: 'UNKNOWN' })).summary).toMatchObject({
    slaBreaches: 0,
    backlog: { openAlerts: 3, overdueCases: 0 },
  });
  const overdue = await tenant.read('/alerts?state=overdue');
  expect(overdue.map(({ dueAt }) => Date.parse(dueAt) < Date.now())).toEqual([true]);
  expect(await listed(tenant, '/cases', { breachedFrom: at(0), direction: 'INBOUND' })).toBe(1);
  expect(await listed(tenant, '/cases', { breachedTo: at(0) })).toBe(0);
  expect(await listed(tenant, '/cases', { assigned: false, state: 'open' })).toBe(
    charts.backlog[0].openCases,
  );
});

test("a viewer's CSV follows the filters, and a deleted rule's name stays text", async () => {
  const tenant = await product.register();
  const name = '=HYPERLINK("x"),\nỌláyínká';
  const id = await tenant.activateRule({
    name,
    conditions: [{ field: 'channel', operator: 'eq', value: 'ATM' }],
  });
  const timestamp = '2025-06-02T09:00Z';
  await tenant.decideInTurn(
    ['ATM', 'WEB'].map((channel) => payment({ channel, timestamp, amount: 10.1 })),
  );
  await tenant.delete(`/rules/${id}`).expect(200);

  const viewer = await addMember(tenant, 'VIEWER');
  const query = 'startDate=2025-06-02&days=2&channel=ATM&direction=UNKNOWN&ruleFamily=custom';
  const { text, headers } = await viewer.get(`/reports/overview/export.csv?${query}`).expect(200);
  const rows = parse(text, { columns: true, bom: true });
  const section = (wanted) => rows.filter((row) => row.section === wanted);
  expect(headers['content-disposition']).toContain('overview-2025-06-02-to-2025-06-03.csv');
  expect(section('summary')).toMatchObject([
    { transactions: '1', blockedValue: '10.10', openAlerts: '1' },
  ]);
  expect(section('daily')).toMatchObject([
    { item: '2025-06-02', flaggedValue: '10.10' },
    { value: '0.00' },
  ]);
  expect(section('control')).toMatchObject([{ item: id, name: `'${name}`, falsePositiveRate: '' }]);
});
