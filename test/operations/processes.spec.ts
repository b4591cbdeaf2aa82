import request from 'supertest';
import { eventually } from '../support/eventually.js';
import { hold, holdingTenant } from '../support/held.js';
import { csvOf, endOf, inspect, startRun } from '../support/imports.js';
import { importUn, SANCTIONED } from '../support/lists.js';
import { party, payment, times } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { ALLOW_LOOPBACK, receiverFor } from '../support/receiver.js';
import { freePort } from '../support/services.js';

const product = useProduct({ settings: { ...ALLOW_LOOPBACK, METRICS_PORT: '0' }, instances: 0 });
const startApi = () => product.startInstance({}, ['serve', '--no-workers']);
const metricsUrl = (server) => /Metrics +(\S+)\/metrics/.exec(server.output())[1];

/** Each series, by its name and labels. */
async function scrape(server) {
  const { text } = await request(metricsUrl(server)).get('/metrics').expect(200);
  const samples = [...text.matchAll(/^(\w\S*) (\S+)$/gm)];
  return Object.fromEntries(samples.map(([, series, figure]) => [series, Number(figure)]));
}

let apis, workers, tenant, receiver, run;

test('API processes decide with new lists, and leave background work undone', async () => {
  apis = [await startApi(), await startApi()];
  tenant = await holdingTenant(product);
  receiver = await receiverFor(tenant);
  await importUn(product, [SANCTIONED]);
  for (const { url } of apis) {
    const listed = payment({ receiver: party(undefined, { name: SANCTIONED.name }) });
    expect(await tenant.decide(listed, { url })).toMatchObject({ decision: 'REVIEW' });
  }
  for (const { path } of await Promise.all(times(6, () => hold(tenant)))) {
    await tenant.patch(path, { status: 'FALSE_POSITIVE' }).expect(200);
  }
  run = await startRun(tenant, await inspect(tenant, csvOf(times(5, () => payment()))));

  const metrics = await eventually(async () => {
    const scraped = await scrape(apis[0]);
    expect(scraped['maigadi_outbox_lag_seconds{subscriber="webhook-intake"}']).toBeGreaterThan(1);
    return scraped;
  });
  expect(metrics).toMatchObject({
    // Six callbacks, and the setting of their URL.
    'maigadi_outbox_events{subscriber="webhook-intake"}': 7,
    maigadi_decision_duration_seconds_count: 7,
  });
  expect(metrics['maigadi_list_age_seconds{list="un"}']).toBeGreaterThan(0);
  expect(receiver.requests).toEqual([]);
});

test('worker processes then do each piece of it once, and serve no API', async () => {
  const PORT = String(await freePort());
  workers = await Promise.all(times(2, () => product.startInstance({ PORT }, ['work'])));
  expect(await endOf(tenant, run)).toMatchObject({ status: 'COMPLETED', validRows: 5 });
  await eventually(async () =>
    expect(await scrape(workers[0])).toMatchObject({
      'maigadi_outbox_lag_seconds{subscriber="webhook-intake"}': 0,
      'maigadi_queue_depth{queue="webhook-deliveries"}': 0,
    }),
  );
  expect(await receiver.callbacks(6)).toHaveLength(6);
  await expect(fetch(`http://127.0.0.1:${PORT}/health/live`)).rejects.toThrow();
  await request(metricsUrl(workers[0])).get('/health/live').expect(200);
});

test('a delivery under way is in the queue depth, and a failed one is counted', async () => {
  const unanswered = [];
  receiver.respond = (response) => unanswered.push(response);
  await tenant.patch((await hold(tenant)).path, { status: 'FALSE_POSITIVE' }).expect(200);
  await eventually(() => expect(unanswered).toHaveLength(1));
  expect((await scrape(workers[0]))['maigadi_queue_depth{queue="webhook-deliveries"}']).toBe(1);

  receiver.respond = (response) => response.end();
  unanswered[0].writeHead(500).end();
  await eventually(async () => {
    const [first, second] = await Promise.all(workers.map(scrape));
    const series = 'maigadi_delivery_failures_total{kind="callback"}';
    expect(first[series] + second[series]).toBe(1);
  });
});

test('the API port has no metrics, and they name no tenant', async () => {
  const { text } = await request(product.url).get('/metrics');
  expect(text).not.toContain('maigadi_');
  expect(JSON.stringify(await scrape(apis[0]))).not.toContain(tenant.organizationId);
});

test('a metrics port that is taken is named, and a worker stops cleanly', async () => {
  const METRICS_PORT = new URL(metricsUrl(apis[0])).port;
  await expect(product.startInstance({ METRICS_PORT }, ['work'])).rejects.toThrow(
    /Set another METRICS_PORT/,
  );
  expect(await workers[0].stop()).toBe(0);
});
