import request from 'supertest';
import { useProduct } from '../support/product.js';
import { registerTenant } from '../support/tenant.js';
import { COMPLETED } from './identity-events.js';

// No event is raised in this file, so nothing is sent to any URL.
const product = useProduct();
const ENDPOINTS = '/webhooks/endpoints';
const valid = { url: 'https://example.com/hook', subscribed_events: [COMPLETED] };
let tenant, identity;
beforeAll(async () => (tenant = await registerTenant(product.url)));
beforeEach(async () => {
  await product.sql('DELETE FROM webhook_endpoints');
  identity = await tenant.identity();
});

const create = async (details = {}) =>
  (await identity.post(ENDPOINTS, { ...valid, ...details }).expect(201)).body.endpoint;
const remove = (client, id) =>
  request(client.url).delete(`/v1${ENDPOINTS}/${id}`).set('x-api-key', client.apiKey);

test('an endpoint is made, changed and deleted, and each change is audited', async () => {
  const { body } = await request(product.url)
    .post(`/v1${ENDPOINTS}`)
    .set('x-api-key', identity.apiKey)
    .send(valid)
    .expect(201);
  expect(body).toEqual({
    endpoint: {
      id: expect.stringMatching(/^wh_[0-9a-f]{32}$/),
      tenantId: tenant.organizationId,
      environment: 'sandbox',
      url: valid.url,
      subscribedEvents: [COMPLETED],
      description: null,
      status: 'active',
      createdAt: expect.any(String),
    },
    signingSecret: expect.stringMatching(/^whsec_/),
  });
  const { endpoint } = body;
  const path = `${ENDPOINTS}/${endpoint.id}`;
  await identity.get(path).expect(200, { data: endpoint });
  await identity
    .post(`${path}/deactivate`)
    .expect(200, { data: { ...endpoint, status: 'inactive' } });
  await identity.post(`${path}/activate`).expect(200, { data: endpoint });
  await identity.post(`${path}/rotate-secret`).expect(200);
  await remove(identity, endpoint.id).expect(200);
  await identity.post(`${path}/activate`).expect(404);

  const entries = await product.sql(
    'SELECT action FROM audit_entries WHERE target_id = $1 ORDER BY sequence',
    [endpoint.id],
  );
  const changes = entries.map(({ action }) => action.split('.')[1]);
  expect(changes).toEqual(['created', 'deactivated', 'activated', 'secret_rotated', 'deleted']);
});

test('another tenant or environment does not find it', async () => {
  const { id } = await create();
  const stranger = await registerTenant(product.url);
  for (const other of [await tenant.identity('production'), await stranger.identity()]) {
    expect((await other.read(ENDPOINTS)).data).toEqual([]);
    await other.get(`${ENDPOINTS}/${id}`).expect(404);
    await other.get(`${ENDPOINTS}/${id}/deliveries`).expect(404);
    await remove(other, id).expect(404);
    for (const action of ['rotate-secret', 'activate', 'deactivate']) {
      await other.post(`${ENDPOINTS}/${id}/${action}`).expect(404);
      await stranger.post(`/identity${ENDPOINTS}/${id}/${action}`).expect(404);
    }
  }
});

test('a repeated key gives the first answer, and the secret is nowhere in clear', async () => {
  const send = (body, client = identity) => client.post(ENDPOINTS, body, { key: 'one' });
  const answers = await Promise.all([send(valid).expect(201), send(valid).expect(201)]);
  expect(answers[1].body).toEqual(answers[0].body);
  expect(answers.filter(({ headers }) => headers['idempotent-replayed'] === 'true')).toHaveLength(
    1,
  );
  await send({ ...valid, description: 'Another' }).expect(422);
  const live = await send(valid, await tenant.identity('production')).expect(201);
  expect(live.body.endpoint.environment).toBe('production');
  for (const table of ['idempotency_records', 'webhook_endpoints', 'audit_entries']) {
    expect(JSON.stringify(await product.sql(`SELECT * FROM ${table}`))).not.toContain('whsec_');
  }
});

test('the list is filtered and paged', async () => {
  const first = await create({ description: 'Ledger' });
  const second = await create({ url: 'https://example.com/crm' });
  await identity.post(`${ENDPOINTS}/${second.id}/deactivate`).expect(200);
  const ids = async (query) =>
    (await identity.read(`${ENDPOINTS}?${query}`)).data.map(({ id }) => id);
  expect(await ids('')).toEqual([second.id, first.id]);
  expect(await ids('status=inactive')).toEqual([second.id]);
  expect(await ids('query=ledg')).toEqual([first.id]);
  expect(await ids('query=CRM')).toEqual([second.id]);
  expect(await ids('query=%25')).toEqual([]);
  expect(await ids('page=2&page_size=1')).toEqual([first.id]);
  for (const query of ['status=deleted', 'page_size=0', 'query=%00']) {
    await identity.get(`${ENDPOINTS}?${query}`).expect(400);
  }
});

test('an environment has room for 20, and deleting one makes room', async () => {
  const [{ id }] = await Promise.all(Array.from({ length: 20 }, () => create()));
  expect((await identity.post(ENDPOINTS, valid).expect(409)).body.code).toBe('too_many_endpoints');
  await remove(identity, id).expect(200);
  await create();
});

test('a member makes and lists endpoints by environment', async () => {
  await create();
  const path = `/identity${ENDPOINTS}`;
  await tenant.post(path, valid).expect(400);
  const { body } = await tenant.post(path, { ...valid, environment: 'production' }).expect(201);
  expect((await tenant.read(`${path}?environment=production`)).data).toEqual([body.data.endpoint]);
  expect((await tenant.read(path)).total).toBe(2);
});

test.each([
  ['environment', 'production', ''],
  ['subscribed_events', [], COMPLETED],
  ['subscribed_events', ['identity.unknown'], COMPLETED],
  ['subscribed_events', COMPLETED, COMPLETED],
  ['url', 'not a URL', ''],
  ['url', 'https://127.0.0.1/hook', ''],
])('%s of %j is refused', async (path, value, hint) => {
  const { body } = await identity.post(ENDPOINTS, { ...valid, [path]: value }).expect(400);
  expect(body.errors).toEqual([{ path, message: expect.stringContaining(hint) }]);
});
