import request from 'supertest';
import { eventually } from '../support/eventually.js';
import { useProduct } from '../support/product.js';
import { logIn } from '../support/tenant.js';

const product = useProduct();
const get = (path) => request(product.url).get(path);

test('the health routes answer', async () => {
  await get('/health/live').expect(200, { status: 'ok' });
  await eventually(() =>
    get('/health/ready').expect(200, { status: 'ok', database: 'up', queues: 'up' }),
  );
});

test('the start-up message gives the URLs and the services in use', () => {
  const queues = process.env.REDIS_URL ? 'Redis' : 'Postgres';
  const database = process.env.TEST_POSTGRES_URL
    ? 'Postgres at'
    : 'PGlite .* for trying the product only';
  expect(product.servers[0].output()).toMatch(
    new RegExp(`${product.url}/docs[^]*${database}[^]*BullMQ on ${queues}`),
  );
});

test('an unknown route gets the one error format', async () => {
  const { body, type } = await get('/api/v1/nothing').expect(404);
  expect([type, body.code]).toEqual(['application/problem+json', 'route_not_found']);
});

test('a request is logged with its id and its pattern, not its URL', async () => {
  const response = await get('/api/v1/transactions/private-id').set('x-request-id', 'trace-1');
  expect(response.body.requestId).toBe('trace-1');
  const line = await eventually(() =>
    JSON.parse(/^.*trace-1.*$/m.exec(product.servers[0].output())[0]),
  );
  expect(line).toMatchObject({ level: 'info', route: '/api/v1/transactions/:id', status: 401 });
  expect(product.servers[0].output()).not.toContain('private-id');
});

test('the OpenAPI document is whole, and the explorer loads nothing from outside', async () => {
  const { body, text } = await get('/openapi.json').expect(200);
  const referenced = [...text.matchAll(/#\/components\/schemas\/(\w+)/g)].map((match) => match[1]);
  expect(Object.keys(body.components.schemas)).toEqual(expect.arrayContaining(referenced));
  expect(body.components.schemas.TransactionRequest.required).toEqual([
    'id',
    'amount',
    'currency',
    'channel',
    'timestamp',
    'sender',
    'receiver',
  ]);
  expect((await get('/docs').expect(200)).text).not.toMatch(/(src|href)=["']?(https?:)?\/\//);
});

test('the demo fills an organization beside the running server, and prints a login that works', async () => {
  const { code, stdout } = await product.run('demo');
  expect(code).toBe(0);
  const demo = await logIn(
    product.url,
    /Email +(\S+)/.exec(stdout)[1],
    /Password +(\S+)/.exec(stdout)[1],
  );
  const stats = await demo.read('/transactions/stats');
  const controls = (await demo.read('/alerts?pageSize=200')).flatMap(
    (alert) => alert.triggeredControls,
  );
  const { data: verifications } = await demo.read('/identity/verifications?environment=sandbox');
  expect(new Set(verifications.map(({ decision }) => decision))).toEqual(
    new Set(['approve', 'review', 'reject']),
  );
  expect(stats.totalTransactions).toBeGreaterThan(5000);
  expect(stats.fraudPrevented).toBeGreaterThan(0);
  expect(parseFloat(stats.flagRate)).toBeLessThan(3);
  expect(controls).toEqual(
    expect.arrayContaining([
      'high_value',
      'velocity',
      'structuring',
      'new_device',
      'unusual_amount',
    ]),
  );
});
