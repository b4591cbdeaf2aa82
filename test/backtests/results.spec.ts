import { backtest, closeAlertOf, draftRule, startBacktest } from '../support/backtests.js';
import { at, DAY, HOUR, party, payment, times } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const product = useProduct({ settings: { BACKTEST_SLICE_EVENTS: '2' } });
const over = (value) => [{ field: 'amount', operator: 'gt', value }];
const dayOf = (seconds) => at(seconds).slice(0, 10);

let tenant;
beforeEach(async () => (tenant = await product.register()));

function pay(...amounts) {
  return tenant.decideInTurn(amounts.map((amount) => payment({ amount })));
}

test('a draft shows its matches, changed decisions, alerts and outcomes, and changes nothing', async () => {
  await tenant.activateRule({ severity: 70, action: 'REVIEW', conditions: over(2500) });
  const [, small, ...held] = await pay(100, 2000, 3000, 3001, 3002, 3003);
  await closeAlertOf(tenant, held[0], 'RESOLVED');
  await closeAlertOf(tenant, held[1], 'FALSE_POSITIVE');
  await closeAlertOf(tenant, held[2], 'FALSE_POSITIVE');
  const id = await draftRule(tenant, { conditions: over(1000) });
  const stored = () => Promise.all([tenant.read('/transactions'), tenant.read('/alerts')]);
  const before = await stored();

  const result = await backtest(tenant, `/rules/${id}`);
  expect(result).toMatchObject({
    total: 6,
    evaluated: 6,
    progress: 1,
    matched: 5,
    changedDecisions: 5,
    decisionChanges: [
      { from: 'REVIEW', to: 'BLOCK', count: 4 },
      { from: 'ALLOW', to: 'BLOCK', count: 1 },
    ],
    alerts: 5,
    addedAlerts: 1,
    confirmedAlerts: 1,
    falseAlerts: 2,
    openAlerts: 1,
    precision: 1 / 3,
  });
  expect(result.examples[0]).toMatchObject({
    transactionId: small.transactionId,
    amount: 2000,
    explanation: expect.stringContaining('2000'),
    alertStatus: null,
  });
  expect(await stored()).toEqual(before);
});

test('an active rule is compared with what was recorded, or with its absence, at any version', async () => {
  const path = `/rules/${await tenant.activateRule({ conditions: over(1000) })}`;
  await pay(100, 2000, 3000);
  await tenant.patch(path, { conditions: over(2500) }).expect(200);

  expect(await backtest(tenant, path)).toMatchObject({
    version: 2,
    baseline: 'RECORDED',
    recordedHits: { kept: 1, gained: 0, lost: 1 },
    decisionChanges: [{ from: 'BLOCK', to: 'ALLOW', count: 1 }],
    removedAlerts: 1,
    examples: [{ amount: 2000, explanation: null }, { amount: 3000 }],
  });
  expect(await backtest(tenant, path, { version: 1, baseline: 'WITHOUT_RULE' })).toMatchObject({
    decisionChanges: [{ from: 'ALLOW', to: 'BLOCK', count: 2 }],
  });
  const { data } = await tenant.read(`${path}/backtests`);
  expect(data.map(({ version }) => version)).toEqual([1, 2]);
});

test("days are the organization's, and the last is included", async () => {
  // Lagos is an hour ahead, so its midnight is 11 hours after noon UTC.
  const offsets = [-DAY, 11 * HOUR - 1, 11 * HOUR, 3 * DAY, 3 * DAY + 11 * HOUR];
  await tenant.decideInTurn(offsets.map((seconds) => payment({ timestamp: at(seconds) })));
  const path = `/rules/${await draftRule(tenant, { conditions: over(0) })}`;

  const result = await backtest(tenant, path, { startDate: dayOf(0), endDate: dayOf(3 * DAY) });
  expect(result.days).toEqual(
    [0, 1, 3].map((n) => ({ day: dayOf(n * DAY), matched: 1, alerts: 1 })),
  );
  expect(result.alertsPerDay).toBe(3 / 4);
  const empty = await backtest(tenant, path, { endDate: '1999-01-01' });
  expect(empty).toMatchObject({ evaluated: 0, progress: 1, alertsPerDay: 0, precision: null });
});

test('a payment does not see those accepted after it, though they are stamped earlier', async () => {
  const sender = party();
  const sent = [30, 20, 10].map((seconds) => payment({ sender, timestamp: at(seconds) }));
  await tenant.decideInTurn(sent);
  const velocityCheck = { field: 'sender.account', windowSeconds: 60, maxCount: 2 };
  const result = await backtest(tenant, `/rules/${await draftRule(tenant, { velocityCheck })}`);
  expect(result.examples.map(({ externalId }) => externalId)).toEqual([sent[2].id]);
});

test('a control is tested with its override, even while it is off', async () => {
  const path = '/rules/catalog/high_value';
  await tenant.patch(`${path}/override`, { enabled: false, severity: 100 }).expect(200);
  await pay(1000, 6_000_001);
  expect(await backtest(tenant, path)).toMatchObject({
    matched: 1,
    decisionChanges: [{ from: 'ALLOW', to: 'REVIEW', count: 1 }],
  });
  await tenant.get('/rules/catalog/nonsense/backtests').expect(404);
});

test('only so many run at once, and a canceled one stays canceled', async () => {
  await Promise.all(times(400, () => tenant.decide(payment())));
  const rule = `/rules/${await draftRule(tenant, { conditions: over(0) })}`;
  const paths = await Promise.all(times(10, () => startBacktest(tenant, rule)));
  await tenant.post(`${rule}/backtests`, { startDate: at(0), endDate: at(0) }).expect(409);

  const answers = await Promise.all(paths.map((path) => tenant.post(`${path}/cancel`).expect(200)));
  await tenant.post(`${paths[0]}/cancel`).expect(409);
  await backtest(tenant, rule, { endDate: at(-1) });
  expect(answers[0].body.data.status).toBe('CANCELED');
  expect((await tenant.read(paths[0])).data).toEqual(answers[0].body.data);
  await tenant.get(paths[0].replace(rule, '/rules/catalog/high_value')).expect(404);
});

test.each([
  [{ startDate: '2026-02-30' }, 400],
  [{ startDate: '2026-03-02' }, 400],
  [{ startDate: '0000-01-01' }, 400],
  [{ endDate: 20260301 }, 400],
  [{ endDate: undefined }, 400],
  [{ version: 1e12 }, 400],
  [{ version: 2 }, 404],
])('%j is refused', async (details, status) => {
  const id = await draftRule(tenant, { conditions: over(0) });
  const body = { startDate: '2026-03-01', endDate: '2026-03-01', ...details };
  await tenant.post(`/rules/${id}/backtests`, body).expect(status);
});
