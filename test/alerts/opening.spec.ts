import { eventually } from '../support/eventually.js';
import { at, HOUR, payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const product = useProduct();
let tenant;
beforeEach(async () => (tenant = await product.register()));

const onAmount = (value, severity) =>
  tenant.activateRule({ severity, conditions: [{ field: 'amount', operator: 'gte', value }] });

test('one alert opens when the score reaches the low threshold, and none below it', async () => {
  await onAmount(1, 29.999);
  await tenant.decide(payment());
  expect(await tenant.read('/alerts')).toEqual([]);

  const strongest = await onAmount(1, 90);
  const { transactionId } = await tenant.decide(payment());
  expect(await tenant.read('/alerts')).toEqual([
    expect.objectContaining({
      ...{ transactionId, status: 'OPEN', caseId: null, assignedToId: null, assignedTo: null },
      ...{ primaryControl: strongest, ruleFamily: 'custom', controlCount: 2 },
      narrative: expect.stringMatching(/^NGN 1,000.00 from Amina Bello to Amina Bello was blocked/),
    }),
  ]);
  expect(await (await product.register()).read('/alerts')).toEqual([]);
});

test('alerts are listed newest first, by page and status', async () => {
  await onAmount(1, 30);
  const evaluations = await tenant.decideInTurn([payment(), payment(), payment()]);
  const { body, headers } = await tenant.get('/alerts?status=OPEN&pageSize=2').expect(200);
  expect(body.map((alert) => alert.transactionId)).toEqual(
    [2, 1].map((index) => evaluations[index].transactionId),
  );
  expect(headers['x-total-count']).toBe('3');
  expect(await tenant.read('/alerts?status=RESOLVED')).toEqual([]);
  await tenant.get('/alerts?status=LOST').expect(400);
});

test('a missing rate alerts once for each currency and local day', async () => {
  // `at(0)` is 13:00 in Lagos, so 11.5 hours later is 00:30 on the next local day.
  const sent = [
    ['USD', 0],
    ['USD', 10],
    ['GHS', 0],
    ['USD', 11.5],
    ['USD', 12.5],
  ];
  await Promise.all(
    sent.map(([currency, hours]) =>
      tenant.decide(payment({ currency, timestamp: at(hours * HOUR) })),
    ),
  );
  const alerts = await tenant.read('/alerts');
  expect(alerts.map((alert) => alert.primaryControl)).toEqual(Array(3).fill('missing_fx_rate'));
  await tenant.decide(payment({ currency: 'USD', timestamp: at(11.5 * HOUR) }));
  expect(await tenant.read('/alerts')).toHaveLength(3);
});

test('a decision whose alert cannot be stored is not stored either', async () => {
  await product.sql(
    "ALTER TABLE alerts ADD CONSTRAINT poison CHECK (narrative NOT LIKE '%poison%')",
  );
  await onAmount(1, 90);
  await tenant.submit(payment({ sender: { name: 'poison', accountNumber: '1' } })).expect(500);
  expect((await tenant.read('/transactions')).total).toBe(0);
});

test('its event passes through the outbox and the queue', async () => {
  await onAmount(1, 90);
  await tenant.decide(payment());
  const [{ id }] = await tenant.read('/alerts');
  await eventually(() =>
    expect(product.servers[0].output()).toMatch(new RegExp(`"alertId":"${id}".*Alert opened`)),
  );
  await eventually(async () =>
    expect(await product.sql('SELECT id FROM outbox_events')).toEqual([]),
  );
});
