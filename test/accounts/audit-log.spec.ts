import { parse } from 'csv-parse/sync';
import { addMember } from '../support/accounts.js';
import { times } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const product = useProduct({ instances: 2 });
let tenant;
beforeEach(async () => (tenant = await product.register()));

const actions = async (query) =>
  (await tenant.read(`/orgs/audit-logs?${query}`)).data.map(({ action }) => action);

test('an entry says who, what, when, from where, before and after, and a refused change leaves none', async () => {
  const response = await tenant.setThresholds(10, 60, 85).expect(200);
  await tenant.setThresholds(90, 60, 85).expect(400);
  expect((await tenant.read('/orgs/audit-logs')).data[0]).toMatchObject({
    ...{
      action: 'organization.thresholds_changed',
      actorId: tenant.userId,
      actorName: tenant.email,
    },
    ...{
      ipAddress: '127.0.0.1',
      requestId: response.headers['x-request-id'],
      createdAt: expect.any(String),
    },
    ...{ before: { riskThresholdLow: 30 }, after: { riskThresholdLow: 10 } },
  });
});

test('it is filtered and paged', async () => {
  const lead = await addMember(tenant, 'RISK_LEAD');
  const ruleId = await tenant.activateRule({
    conditions: [{ field: 'amount', operator: 'gt', value: 1 }],
  });
  await tenant.delete(`/rules/${ruleId}`).expect(200);
  expect(await actions(`targetId=${ruleId}`)).toEqual([
    'rule.deleted',
    'rule.status_changed',
    'rule.created',
  ]);
  expect(await actions('action=rule.&pageSize=2&page=2')).toEqual(['rule.created']);
  expect(await actions(`actorId=${lead.userId}`)).toEqual(['login.started', 'member.joined']);
  expect(await actions('to=2020-01-01T00:00:00Z')).toEqual([]);
});

test('the export keeps formulas as text', async () => {
  const formula = await product.register({
    email: '=1+1@example.com',
    organizationName: 'Ọjà "₦",\nLtd',
  });
  const { text, headers } = await formula
    .get('/orgs/audit-logs/export.csv?action=organization')
    .expect(200);
  const rows = parse(text, { columns: true, bom: true });
  expect(headers['content-disposition']).toMatch(/^attachment/);
  expect(rows).toMatchObject([{ actorName: "'=1+1@example.com", action: 'organization.created' }]);
  expect(JSON.parse(rows[0].after).name).toBe('Ọjà "₦",\nLtd');
});

test('the chain holds under concurrent changes on two instances', async () => {
  const other = await addMember(tenant, 'ADMIN');
  other.url = product.servers[1].url;
  const change = (index) =>
    [tenant, other][index % 2]
      .post('/orgs/identity-keys', { name: 'k', environment: 'sandbox' })
      .expect(201);
  await Promise.all(times(20, change));
  expect(await tenant.read('/orgs/audit-logs/verify')).toMatchObject({
    valid: true,
    checked: 25,
    brokenAt: null,
  });
});

test.each([
  ["UPDATE audit_entries SET actor_name = 'someone else' WHERE sequence = 2", 2],
  ['DELETE FROM audit_entries WHERE sequence = 2', 2],
  ['DELETE FROM audit_entries WHERE sequence = 3', 3],
])('%s is refused, and shows if it is forced', async (statement, brokenAt) => {
  await tenant.setThresholds(10, 60, 85).expect(200);
  const tampering = `${statement} AND organization_id = '${tenant.organizationId}'`;
  await expect(product.sql(tampering)).rejects.toThrow('append-only');
  const trigger = (state) => `ALTER TABLE audit_entries ${state} TRIGGER append_only`;
  await product.sql([trigger('DISABLE'), tampering, trigger('ENABLE')].join('; '));
  expect(await tenant.read('/orgs/audit-logs/verify')).toMatchObject({ valid: false, brokenAt });
});
