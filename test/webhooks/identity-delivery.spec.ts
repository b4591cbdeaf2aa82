import { useProduct } from '../support/product.js';
import { ALLOW_LOOPBACK, endpointFor, receiverFor } from '../support/receiver.js';
import { registerTenant } from '../support/tenant.js';
import { COMPLETED, latestDelivery, raise, RISK_UPDATED } from './identity-events.js';

const product = useProduct({ settings: ALLOW_LOOPBACK });
let tenant, identity, receiver, path;
beforeEach(async () => {
  tenant = await registerTenant(product.url);
  identity = await tenant.identity();
  receiver = await endpointFor(identity);
  path = `/webhooks/endpoints/${receiver.endpointId}`;
});

const idsOf = (events) => events.map(({ id }) => id);
const logged = async (query = '', client = identity) =>
  (await client.read(`/webhooks/deliveries${query}`)).data.map(({ eventId }) => eventId);

test('an event arrives signed, once however often it is handled, and is logged', async () => {
  const atMs = Date.now();
  const eventId = await raise(product, tenant, { atMs });
  await raise(product, tenant, { atMs, eventId });
  const timestamp = new Date(atMs).toISOString();
  expect(await receiver.events(1)).toEqual([
    {
      id: eventId,
      type: COMPLETED,
      timestamp,
      environment: 'sandbox',
      data: { subjectId: 'sub_1' },
    },
  ]);
  expect(await logged()).toEqual([eventId]);
  const { id } = await latestDelivery(identity, { status: 'delivered' });
  expect((await identity.read(`/webhooks/deliveries/${id}`)).data).toEqual({
    id: expect.stringMatching(/^whd_[0-9a-f]{32}$/),
    eventId,
    endpointId: receiver.endpointId,
    destination: receiver.url,
    status: 'delivered',
    attemptCount: 1,
    lastHttpStatus: 200,
    lastError: null,
    nextAttemptAt: null,
    lastAttemptAt: expect.any(String),
  });
});

test('an endpoint gets only its types, of its tenant and environment, raised since it was made', async () => {
  const live = await tenant.identity('production');
  const before = Date.now() - 1;
  const picky = await endpointFor(live, [RISK_UPDATED]);
  const wanted = { environment: 'production', eventType: RISK_UPDATED };
  const stranger = await registerTenant(product.url);
  await raise(product, stranger, wanted);
  await raise(product, tenant, { ...wanted, atMs: before });
  await raise(product, tenant, { ...wanted, eventType: COMPLETED });
  const inSandbox = await raise(product, tenant, { eventType: RISK_UPDATED });
  const eventId = await raise(product, tenant, wanted);

  expect(idsOf(await picky.events(1))).toEqual([eventId]);
  expect([await logged('', live), await logged()]).toEqual([[eventId], [inSandbox]]);
  const { id } = await latestDelivery(live, { eventId });
  for (const other of [identity, await stranger.identity('production')]) {
    await other.get(`/webhooks/deliveries/${id}`).expect(404);
    expect(await logged(`?endpoint_id=${picky.endpointId}`, other)).toEqual([]);
  }
  await stranger.post(`/identity/webhooks/deliveries/${id}/replay`).expect(404);
});

test('callbacks and identity events keep to their own URLs and logs', async () => {
  const callbacks = await receiverFor(tenant);
  const callback = (await tenant.post('/orgs/webhook/test').expect(202)).body.data;
  const eventId = await raise(product, tenant);
  await Promise.all([callbacks.callbacks(1), receiver.events(1)]);
  expect(idsOf((await tenant.read('/orgs/webhook/deliveries')).data)).toEqual([callback.id]);
  expect(await logged()).toEqual([eventId]);
  expect((await tenant.read('/identity/webhooks/deliveries')).total).toBe(1);
  await identity.get(`/webhooks/deliveries/whd_${callback.id.replaceAll('-', '')}`).expect(404);
});

test('events wait while an endpoint is inactive, and can be filtered and paged', async () => {
  const witness = await endpointFor(identity);
  await identity.post(`${path}/deactivate`).expect(200);
  const [first, second] = [await raise(product, tenant), await raise(product, tenant)];
  await witness.events(2);
  const waiting = { status: 'pending', attemptCount: 0, lastAttemptAt: null };
  expect((await identity.read(`${path}/deliveries`)).data).toMatchObject([waiting, waiting]);
  const own = `?endpoint_id=${receiver.endpointId}`;
  expect(await logged(`${own}&status=pending&limit=1`)).toEqual([second]);
  expect(await logged(`${own}&page=2&page_size=1`)).toEqual([first]);
  expect(await logged(`${own}&status=delivered`)).toEqual([]);

  await identity.post(`${path}/activate`).expect(200);
  expect(idsOf(await receiver.events(2)).sort()).toEqual([first, second].sort());
});

test('a failure is recorded and tried again, though a later event has arrived', async () => {
  receiver.respond = (response) => response.writeHead(503).end();
  const eventId = await raise(product, tenant);
  await latestDelivery(identity, {
    status: 'pending',
    lastHttpStatus: 503,
    lastError: 'HTTP 503',
    nextAttemptAt: expect.any(String),
  });
  receiver.respond = (response) => response.end();
  await raise(product, tenant);
  expect(idsOf(await receiver.events(3)).filter((id) => id === eventId)).toHaveLength(2);
});

test('a rotated secret goes on signing for 24 hours', async () => {
  const { signingSecret } = (await identity.post(`${path}/rotate-secret`).expect(200)).body.data;
  await raise(product, tenant);
  await receiver.events(1);
  await product.sql("UPDATE webhook_endpoints SET rotated_at = rotated_at - interval '24 hours'");
  await raise(product, tenant);
  await receiver.events(2, signingSecret);
  await expect(receiver.events(2)).rejects.toThrow('No matching signature');
});

test('a slow endpoint delays neither another of the organization nor its callbacks', async () => {
  const stalled = [];
  receiver.respond = (response) => stalled.push(response);
  const prompt = await endpointFor(identity);
  const callbacks = await receiverFor(tenant);
  await Promise.all(Array.from({ length: 12 }, () => raise(product, tenant)));
  await receiver.events(4);
  await tenant.post('/orgs/webhook/test').expect(202);
  await Promise.all([prompt.events(12), callbacks.callbacks(1)]);
  expect(stalled.map((response) => response.destroyed)).toEqual(Array(4).fill(false));

  receiver.respond = (response) => response.end();
  for (const response of stalled) response.end();
  await receiver.events(12);
});

test('a member tests an endpoint, replays the event, and deletes it with what waits', async () => {
  const { id, eventId } = (await tenant.post(`/identity${path}/test`).expect(202)).body.data;
  await latestDelivery(identity, { status: 'delivered' });
  await tenant.post(`/identity/webhooks/deliveries/${id}/replay`).expect(202);
  expect(idsOf(await receiver.events(2))).toEqual([eventId, eventId]);
  await latestDelivery(identity, { attemptCount: 2 });
  expect(
    (await tenant.read('/identity/webhooks/deliveries?environment=sandbox')).data,
  ).toMatchObject([{ eventType: 'webhook.test', attempts: [{ number: 2 }, { number: 1 }] }]);

  await tenant.post(`/identity${path}/deactivate`).expect(200);
  await tenant.post(`/identity${path}/test`).expect(409);
  const abandoned = await raise(product, tenant);
  await tenant.delete(`/identity${path}`).expect(200);
  await raise(product, tenant);
  await latestDelivery(identity, { eventId: abandoned, status: 'failed', nextAttemptAt: null });
  await tenant.post(`/identity/webhooks/deliveries/${id}/replay`).expect(409);
});
