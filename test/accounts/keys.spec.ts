import { payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const product = useProduct({ instances: 2, settings: { EGRESS_ALLOW_HOSTS: 'Hooks.Internal' } });
let tenant;
beforeEach(async () => (tenant = await product.register()));

const statuses = () =>
  Promise.all(
    product.servers.map(async (server) => (await tenant.submit(payment(), server)).status),
  );

test('rotating, deleting and generating the key hold at once on every instance', async () => {
  expect(await statuses()).toEqual([200, 200]);
  await tenant.post('/orgs/api-key/generate').expect(409);
  const rotated = (await tenant.post('/orgs/api-key/rotate').expect(200)).body.apiKey;
  expect(await statuses()).toEqual([401, 401]);
  tenant.apiKey = rotated;
  expect(await statuses()).toEqual([200, 200]);
  await tenant.delete('/orgs/api-key').expect(200);
  expect([await statuses(), (await tenant.read('/orgs/me')).hasApiKey]).toEqual([
    [401, 401],
    false,
  ]);
  tenant.apiKey = (await tenant.post('/orgs/api-key/generate').expect(200)).body.apiKey;
  expect(await statuses()).toEqual([200, 200]);
  expect(await product.dump()).not.toContain(tenant.apiKey);
});

test('a new allowlist holds at once on every instance', async () => {
  expect(await statuses()).toEqual([200, 200]);
  await tenant.patch('/orgs/allowed-ips', { allowedIps: ['203.0.113.9'] }).expect(200);
  expect(await statuses()).toEqual([403, 403]);
  await tenant.patch('/orgs/allowed-ips', { allowedIps: [] }).expect(200);
  expect(await statuses()).toEqual([200, 200]);
});

test('the allowlist takes CIDR and IPv6, and believes X-Forwarded-For only behind a proxy', async () => {
  const allow = (allowedIps) => tenant.patch('/orgs/allowed-ips', { allowedIps });
  const proxied = await product.startInstance({ TRUST_PROXY: 'on' });
  const from = async (address, server) =>
    (await tenant.submit(payment(), server).set('X-Forwarded-For', address)).status;
  await allow(['203.0.113.0/24', '2001:db8::/32', '::ffff:198.51.100.7']).expect(200);
  const expected = {
    ...{ '203.0.113.9': 200, '::ffff:203.0.113.9': 200, '2001:DB8:1::5': 200, '198.51.100.7': 200 },
    ...{ '198.51.100.8': 403, '2001:db9::1': 403, '203.0.113.9, 192.0.2.1': 403, '::1%a-b': 403 },
  };
  for (const [address, status] of Object.entries(expected))
    expect([address, await from(address, proxied)]).toEqual([address, status]);
  expect(await from('203.0.113.9', product.servers[0])).toBe(403);

  for (const wrong of ['10.0.0.0/33', '010.0.0.1', 'example.com', '10.0.0.0/', 7])
    await allow([wrong]).expect(400);
  await allow([]).expect(200);
  expect(await from('192.0.2.1', proxied)).toBe(200);
});

test('identity keys are shown once, listed, revoked, and useless for payments', async () => {
  const { body } = await tenant
    .post('/orgs/identity-keys', { name: 'App', environment: 'sandbox' })
    .expect(201);
  tenant.apiKey = body.apiKey;
  await tenant.submit(payment()).expect(401);
  await tenant.delete(`/orgs/identity-keys/${body.id}`).expect(200);
  await tenant.delete(`/orgs/identity-keys/${body.id}`).expect(404);
  const { data } = await tenant.read('/orgs/identity-keys');
  expect(data).toMatchObject([
    { id: body.id, environment: 'sandbox', revokedAt: expect.any(String) },
  ]);
  expect(JSON.stringify(data) + (await product.dump())).not.toContain(body.apiKey);
});

test('the first webhook URL makes the secret, which is returned once and stored encrypted', async () => {
  const set = (webhookUrl) => tenant.patch('/orgs/webhook', { webhookUrl });
  const { webhookSecret } = (await set('https://hooks.example/a').expect(200)).body;
  expect(webhookSecret).toMatch(/^whsec_/);
  expect(
    (await set('http://hooks.internal:8080/b').expect(200)).body.webhookSecret,
  ).toBeUndefined();
  await set('http://hooks.example/').expect(400);
  expect((await set('').expect(200)).body.webhookUrl).toBeNull();
  const rotated = (await tenant.post('/orgs/webhook/rotate-secret').expect(200)).body.webhookSecret;
  expect(rotated).not.toBe(webhookSecret);
  const stored = await product.dump();
  for (const secret of [webhookSecret, rotated]) expect(stored).not.toContain(secret.slice(6));
});

test('SLA targets and the case policy are saved', async () => {
  const targets = { triageMinutes: 5, investigationMinutes: 10, escalationMinutes: 20 };
  const slaConfig = { critical: targets, high: targets, medium: targets, low: targets };
  await tenant.patch('/orgs/sla', { critical: targets }).expect(400);
  await tenant.patch('/orgs/sla', slaConfig).expect(200);
  await tenant.patch('/orgs/case-creation-policy', { minimumSeverity: 70 }).expect(200);
  await tenant.patch('/orgs/case-creation-policy', { autoCreateCases: true }).expect(200);
  expect(await tenant.read('/orgs/me')).toMatchObject({
    slaConfig,
    caseCreationPolicy: { autoCreateCases: true, minimumSeverity: 70 },
  });
});
