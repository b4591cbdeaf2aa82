import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { Redis } from 'ioredis';
import { eventually } from '../support/eventually.js';
import { hold, holdingTenant } from '../support/held.js';
import { useProduct } from '../support/product.js';
import { ALLOW_LOOPBACK, Receiver, receiverFor } from '../support/receiver.js';

const hasRedis = spawnSync('redis-server', ['--version']).status === 0;

describe('when the server is killed in the middle of an attempt', () => {
  const product = useProduct({ settings: ALLOW_LOOPBACK });

  test('the next one sends the callback again', async () => {
    const tenant = await holdingTenant(product);
    const receiver = await receiverFor(tenant);
    receiver.respond = () => {};
    await tenant.patch((await hold(tenant)).path, { status: 'FALSE_POSITIVE' }).expect(200);
    await receiver.callbacks(1);
    await product.servers[0].stop('SIGKILL');
    receiver.respond = (response) => response.end();
    await product.startInstance();
    const [first, second] = await receiver.callbacks(2);
    expect(second).toEqual(first);
  });
});

(hasRedis ? describe : describe.skip)('with a Redis of its own (needs redis-server)', () => {
  let port;
  let redis;
  const startRedis = () =>
    (redis = spawn('redis-server', ['--bind', '127.0.0.1', '--port', port, '--save', ''], {
      stdio: 'ignore',
    }));
  const stopRedis = () => Promise.all([once(redis, 'exit'), redis.kill('SIGKILL')]);
  const product = useProduct({
    settings: async () => {
      const placeholder = await new Receiver().start();
      port = String(placeholder.port);
      await placeholder.stop();
      startRedis();
      return { ...ALLOW_LOOPBACK, REDIS_URL: `redis://127.0.0.1:${port}` };
    },
  });
  afterAll(stopRedis);

  test('payments are decided and settled while it is down, and the callback follows when it is back empty', async () => {
    const tenant = await holdingTenant(product);
    const receiver = await receiverFor(tenant);
    await stopRedis();
    await tenant.patch((await hold(tenant)).path, { status: 'RESOLVED' }).expect(200);
    startRedis();
    expect(await receiver.callbacks(1)).toMatchObject([{ decision: 'BLOCK' }]);
  });

  test('a queued job that is emptied out of it is queued again', async () => {
    const tenant = await holdingTenant(product);
    const receiver = await receiverFor(tenant);
    const client = new Redis(Number(port), '127.0.0.1');
    const meta = await eventually(async () =>
      (await client.keys('*:webhook-deliveries:meta'))[0].toString(),
    );
    // Pausing the queue keeps the job in Redis until it is emptied.
    await client.hset(meta, 'paused', 1);
    await tenant.patch((await hold(tenant)).path, { status: 'RESOLVED' }).expect(200);
    const queued = meta.replace('meta', '[0-9]*');
    await eventually(async () => expect(await client.keys(queued)).not.toEqual([]));
    expect(receiver.requests).toEqual([]);
    await client.flushall();
    client.disconnect();
    await receiver.callbacks(1);
  });
});
