import { eventually } from '../support/eventually.js';
import { hold, holdingTenant } from '../support/held.js';
import { useProduct } from '../support/product.js';
import { ALLOW_LOOPBACK, Receiver, receiverFor, settledDeliveries } from '../support/receiver.js';

const product = useProduct({ settings: ALLOW_LOOPBACK });
let tenant;
beforeEach(async () => (tenant = await holdingTenant(product)));

const release = async (owner = tenant) =>
  owner.patch((await hold(owner)).path, { status: 'FALSE_POSITIVE' }).expect(200);
const delivery = (expected) =>
  eventually(async () => {
    const [latest] = (await tenant.read('/orgs/webhook/deliveries')).data;
    expect(latest).toMatchObject(expected);
    return latest;
  });
const skipTheWait = () =>
  product.sql(
    "UPDATE webhook_deliveries SET next_attempt_at = now() WHERE status = 'PENDING' AND organization_id = $1",
    [tenant.organizationId],
  );

test('a receiver that is down, then answers 500, then redirects, gets the same callback later', async () => {
  const receiver = await receiverFor(tenant);
  await receiver.stop();
  await release();
  await delivery({
    status: 'PENDING',
    attempts: [{ httpStatus: null, error: expect.stringContaining('ECONNREFUSED') }],
  });
  receiver.respond = (response) => response.writeHead(500).end();
  await receiver.start();
  await delivery({ status: 'PENDING', attemptCount: 2 });
  receiver.respond = (response) => response.writeHead(307, { location: '/elsewhere' }).end();
  await skipTheWait();
  await delivery({ status: 'PENDING', attemptCount: 3 });
  receiver.respond = (response) => response.writeHead(204).end();
  await skipTheWait();

  const { attempts } = await delivery({ status: 'DELIVERED', nextAttemptAt: null });
  expect(attempts.map(({ httpStatus }) => httpStatus)).toEqual([204, 307, 500, null]);
  expect(
    new Set((await receiver.callbacks(3)).map((payload) => JSON.stringify(payload))).size,
  ).toBe(1);
  expect(receiver.requests.map(({ path }) => path)).toEqual(['/hook', '/hook', '/hook']);
});

test('a callback made before a URL is set waits for it, and can be replayed', async () => {
  await release();
  const [{ id, attemptCount }] = await settledDeliveries(product, tenant);
  expect(attemptCount).toBe(0);
  await tenant.post('/orgs/webhook/test').expect(409);
  const receiver = await receiverFor(tenant);
  await delivery({ status: 'DELIVERED' });
  await tenant.post(`/orgs/webhook/deliveries/${id}/replay`).expect(202);
  expect((await receiver.callbacks(2)).map((payload) => payload.callback_reference)).toEqual([
    id,
    id,
  ]);
});

test('a rotated secret goes on signing for 24 hours', async () => {
  const receiver = await receiverFor(tenant);
  const { webhookSecret } = (await tenant.post('/orgs/webhook/rotate-secret').expect(200)).body;
  await tenant.post('/orgs/webhook/test').expect(202);
  expect(await receiver.callbacks(1)).toMatchObject([{ event_type: 'webhook.test' }]);
  await product.sql("UPDATE webhook_secrets SET rotated_at = rotated_at - interval '24 hours'");
  await tenant.post('/orgs/webhook/test').expect(202);
  await receiver.callbacks(2, webhookSecret);
  await expect(receiver.callbacks(2)).rejects.toThrow('No matching signature');
});

test('a slow endpoint does not delay another, and gets its callbacks in the end', async () => {
  const slow = await new Receiver().start();
  const stalled = [];
  slow.respond = (response) => stalled.push(response);
  const other = await holdingTenant(product);
  const prompt = await receiverFor(other);
  for (let count = 0; count < 12; count++) await release();
  await slow.connect(tenant);
  await slow.callbacks(8);
  await release(other);
  await prompt.callbacks(1);
  expect(stalled.map((response) => response.destroyed)).toEqual(Array(8).fill(false));

  slow.respond = (response) => response.end();
  await eventually(async () =>
    expect((await tenant.read('/orgs/webhook/deliveries?status=DELIVERED')).total).toBe(12),
  );
  expect(JSON.stringify(await tenant.read('/orgs/webhook/deliveries'))).toContain(
    'No answer in time',
  );
});
