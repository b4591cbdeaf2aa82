import { eventually } from '../support/eventually.js';
import { hold, holdingTenant } from '../support/held.js';
import { useProduct } from '../support/product.js';
import { follow as followStream } from '../support/streams.js';

const product = useProduct({ instances: 2 });

function follow(tenant, { url }, headers = {}) {
  return followStream(tenant, '/alerts/streaming', { url, headers });
}

test("the stream carries its own tenant's alerts from another instance, beats, and ends with the login", async () => {
  const [tenant, other] = [await holdingTenant(product), await holdingTenant(product)];
  await hold(tenant);
  const stream = await follow(tenant, product.servers[1]);
  await hold(other);
  const { alert, path } = await hold(tenant);
  await eventually(() =>
    expect(stream.events()).toMatchObject([{ type: 'alert.created', id: alert.id }]),
  );
  await tenant.patch(path, { status: 'FALSE_POSITIVE' }).expect(200);
  await eventually(() =>
    expect(stream.events()[1]).toMatchObject({ type: 'alert.updated', finalDecision: 'ALLOW' }),
  );

  const resumed = await follow(tenant, product.servers[0], {
    'last-event-id': /^id: (\d+)/m.exec(stream.text)[1],
  });
  await eventually(() =>
    expect(resumed.events()).toMatchObject([{ id: alert.id, status: 'FALSE_POSITIVE' }]),
  );
  await eventually(() => expect(stream.text).toContain('\n: heartbeat\n'));
  await tenant.post('/auth/logout').expect(200);
  await Promise.all([stream.ended, resumed.ended]);
});

test('a server that is stopped ends its streams cleanly', async () => {
  const stream = await follow(await product.register(), product.servers[1]);
  expect(await product.servers[1].stop()).toBe(0);
  await expect(stream.ended).resolves.toBeUndefined();
});
