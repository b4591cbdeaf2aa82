import fs from 'node:fs';
import { hold, holdingTenant } from '../support/held.js';
import { listOwn } from '../support/lists.js';
import { at, DAY, fired, HOUR, party, payment, ruleIds, times } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const product = useProduct();
const [sender, receiver] = [party(), party()];
const own = { deviceId: 'own' };
let tenant;
beforeEach(async () => (tenant = await product.register()));

const from = (second, details = {}) =>
  payment({ sender, receiver, device: own, timestamp: at(second), ...details });
const signalKeys = (evaluation) => evaluation.behavioralSignals.map(({ key }) => key);
const override = (id, change) => tenant.patch(`/rules/catalog/${id}/override`, change);
const buildHabit = () =>
  tenant.decideInTurn(times(25, (day) => from((day - 25) * DAY, { amount: 900 + day * 10 })));

describe('the catalog', () => {
  test('is grouped by tier', async () => {
    const { data } = await tenant.read('/rules/catalog');
    expect(Object.keys(data)).toEqual(['mandatory', 'recommended', 'optional']);
    expect(data.mandatory.find(({ id }) => id === 'structuring')).toMatchObject({
      action: 'ALERT',
      enabled: true,
      parameters: { minCount: 3 },
    });
  });

  test('is in the manual as it is served, and a test names each control', async () => {
    const controls = Object.values((await tenant.read('/rules/catalog')).data).flat();
    const rows = fs.readFileSync('docs/catalog.md', 'utf8').replace(/ +/g, ' ');
    const specs = fs
      .readdirSync('test', { recursive: true })
      .filter((file) => file.endsWith('.spec.ts'));
    const tests = specs.map((file) => fs.readFileSync(`test/${file}`, 'utf8')).join();
    const isListed = ({ id, tier, severity, action }) =>
      rows.includes(`| \`${id}\` | ${tier} | ${severity} | ${action} |`);
    expect(
      controls.filter((one) => !isListed(one) || !tests.includes(one.id)).map(({ id }) => id),
    ).toEqual([]);
  });

  test('takes overrides, for one tenant', async () => {
    const company = () => party(undefined, { name: 'Example Foods Ltd' });
    const large = () => payment({ amount: 5_000_000, sender: company() });
    await override('high_value', { severity: 70 }).expect(200);
    expect(await tenant.decide(large())).toMatchObject({ decision: 'REVIEW', riskScore: 70 });
    const { body } = await override('high_value', { enabled: false }).expect(200);
    expect(body.data).toMatchObject({ enabled: false, severity: 70, defaultSeverity: 50 });
    expect((await tenant.decide(large())).riskScore).toBe(0);
    expect((await (await product.register()).decide(large())).riskScore).toBe(50);
    await override('nothing', { enabled: false }).expect(404);
  });

  test('lets a mandatory control be strengthened only', async () => {
    await override('structuring', { enabled: false }).expect(409);
    await override('structuring', { severity: 59 }).expect(409);
    for (const parameters of [
      { minCount: 4 },
      { windowHours: 23 },
      { fromPercentOfThreshold: 71 },
    ]) {
      await override('structuring', { parameters }).expect(409);
    }
    await override('structuring', { severity: 80, parameters: { minCount: 2 } }).expect(200);
    const pieces = await tenant.decideInTurn(times(2, (second) => from(second, { amount: 4e6 })));
    expect(pieces[1].triggeredRules[0]).toMatchObject({ ruleId: 'structuring', severity: 80 });
  });

  test('takes parameters one at a time, audits them, and refuses those that it cannot use', async () => {
    await override('velocity', { parameters: { maxCount: 2 } }).expect(200);
    const { body } = await override('velocity', { parameters: { windowMinutes: 120 } }).expect(200);
    expect(body.data.parameters).toEqual({ maxCount: 2, windowMinutes: 120 });
    const slow = await tenant.decideInTurn(times(3, (index) => from(index * 3000)));
    expect(slow.map(fired('velocity'))).toEqual([false, false, true]);

    const parameters = { maxCount: 1.5, windowMinutes: '5', constructor: 1 };
    const refused = await override('velocity', { parameters }).expect(400);
    expect(refused.body.errors.map(({ path }) => path)).toEqual(
      Object.keys(parameters).map((name) => `parameters.${name}`),
    );
    const [entry] = await product.sql(
      `SELECT after FROM audit_entries WHERE organization_id = '${tenant.organizationId}' ORDER BY sequence DESC`,
    );
    expect(JSON.parse(entry.after).parameters).toEqual(body.data.parameters);
  });

  test('weighs a hit by the strength of its evidence', async () => {
    const credits = await tenant.decideInTurn(
      times(16, (hour) => payment({ receiver, timestamp: at(hour * 60) })),
    );
    const severities = credits.map(
      ({ triggeredRules }) => triggeredRules.find(({ ruleId }) => ruleId === 'fan_in')?.severity,
    );
    expect([3, 4, 9, 14, 15].map((index) => severities[index])).toEqual([
      undefined,
      27.5,
      44.85,
      55,
      55,
    ]);
  });
});

test("high value fires from the organization's threshold up", async () => {
  await tenant.setThresholds(30, 60, 85, { highValueTransactionThreshold: 2000.5 }).expect(200);
  const evaluations = await tenant.decideInTurn(
    [2000.49, 2000.5].map((amount) => payment({ amount })),
  );
  expect(evaluations.map(ruleIds)).toEqual([[], ['high_value']]);
});

test('an own entry holds a payment whatever the thresholds', async () => {
  await tenant.setThresholds(98, 99, 100).expect(200);
  await listOwn(tenant, { type: 'DEVICE', value: 'own', action: 'REVIEW' });
  const evaluation = await tenant.decide(from(0));
  expect([evaluation.decision, ruleIds(evaluation)]).toEqual(['REVIEW', ['own_list_review']]);
});

test('structuring alerts without stopping the payment, however high the threshold', async () => {
  await tenant.setThresholds(30, 60, 85, { highValueTransactionThreshold: 5e7 }).expect(200);
  const pieces = await tenant.decideInTurn(times(3, (hour) => from(hour * HOUR, { amount: 4e6 })));
  expect([pieces[2].decision, ruleIds(pieces[2])[0]]).toEqual(['ALLOW', 'structuring']);
  expect(await tenant.read(`/alerts?transactionId=${pieces[2].transactionId}`)).toHaveLength(1);
});

test('a receiver whose payment an analyst stopped is tied to fraud, and not if it was released', async () => {
  tenant = await holdingTenant(product);
  const paidAgainAfter = async (status) => {
    const payee = party();
    const { path } = await hold(tenant, { receiver: payee });
    await tenant.patch(path, { status }).expect(200);
    return ruleIds(await tenant.decide(payment({ receiver: payee })));
  };
  expect(await paidAgainAfter('RESOLVED')).toContain('tied_to_fraud');
  expect(await paidAgainAfter('FALSE_POSITIVE')).not.toContain('tied_to_fraud');
});

describe("against the account's own past", () => {
  test('a payment like the others raises nothing', async () => {
    await buildHabit();
    expect(await tenant.decide(from(0))).toMatchObject({
      riskScore: 0,
      anomalyScore: 0,
      behavioralSignals: [],
    });
  });

  test('a takeover is held with readable reasons, and retrying it does not make it normal', async () => {
    await buildHabit();
    const takeover = {
      amount: 90_000,
      device: { deviceId: 'thief' },
      receiver: party(),
      channel: 'USSD',
    };
    const behavior = { newDeviceDetected: false, accountAgeDays: 900 };
    const attempts = await tenant.decideInTurn(
      times(8, (index) => from(13 * HOUR + index * 60, { ...takeover, behavior })),
    );

    expect(attempts.map(({ decision }) => decision)).toEqual(times(8, () => 'REVIEW'));
    expect(ruleIds(attempts[7])).toEqual(expect.arrayContaining(['unusual_amount', 'new_device']));
    expect(signalKeys(attempts[7])).toEqual([
      'unusual_amount',
      'unusual_pace',
      'new_device',
      'unusual_hour',
      'new_channel',
      'new_payee',
    ]);
    expect(attempts[0].anomalyScore).toBeGreaterThan(80);
    expect(attempts[0].anomalyReasons).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/^NGN 90,000.00 is 88.5 times this account's typical NGN 1,017.\d\d/),
        expect.stringMatching(/^Made at 02:00\./),
      ]),
    );
  });

  test('the same account number at another bank is another account', async () => {
    await buildHabit();
    const evaluation = await tenant.decide(
      from(0, { amount: 90_000, sender: { ...sender, bankCode: '044' }, receiver: party() }),
    );
    expect([ruleIds(evaluation), signalKeys(evaluation)]).toEqual([[], ['short_history']]);
  });

  test("an inbound payment is judged by the receiver's past", async () => {
    const inbound = (day, amount) =>
      payment({ receiver, amount, direction: 'INBOUND', timestamp: at(day * DAY) });
    const evaluations = await tenant.decideInTurn([
      ...times(5, (day) => inbound(day, 1000)),
      inbound(5, 90_000),
    ]);
    expect(ruleIds(evaluations[5])).toEqual(['unusual_amount']);
    expect((await tenant.detail(evaluations[5].transactionId)).customerId).toBe(
      `058:${receiver.accountNumber}`,
    );
  });
});

test('what the caller reports can raise risk', async () => {
  const behavior = {
    newDeviceDetected: true,
    transactionsLast1Min: 30,
    newIpDetected: true,
    accountAgeDays: 1,
    velocityScore: 95,
  };
  const evaluation = await tenant.decide(payment({ behavior }));
  expect(ruleIds(evaluation)).toEqual(['velocity', 'new_device']);
  expect(signalKeys(evaluation)).toEqual(
    expect.arrayContaining(['new_ip', 'new_account', 'reported_velocity']),
  );
});

describe('another currency', () => {
  const source = { amount: '4000', currency: 'USD' };
  const fx = (baseCurrency, quoteCurrency, rate) => ({
    fx: { baseCurrency, quoteCurrency, rate, source: 'OTHER' },
  });

  test.each([
    ['fxRates', '6000000.00', undefined],
    ['monetaryContext.fx', '6400000.00', { source, ...fx('USD', 'NGN', '1600') }],
    ['monetaryContext.fx', '8000000.00', { source, ...fx('NGN', 'USD', '0.0005') }],
    [
      'monetaryContext.destination',
      '7000000.00',
      { source, destination: { amount: '7000000', currency: 'NGN' } },
    ],
  ])('is converted by %s to %s', async (fxSource, baseAmount, monetaryContext) => {
    await tenant.patch('/orgs/settings', { fxRates: { usd: 1500 } }).expect(200);
    const evaluation = await tenant.decide(
      payment({ amount: 4000, currency: 'USD', monetaryContext }),
    );
    expect(ruleIds(evaluation)).toContain('high_value');
    expect((await tenant.detail(evaluation.transactionId)).facts).toMatchObject({
      baseAmount,
      fxSource,
    });
  });

  test('with no rate says which checks could not run', async () => {
    const { behavioralSignals, riskScore } = await tenant.decide(
      payment({ amount: 9e6, currency: 'EUR', originCountry: 'NG', destinationCountry: 'DE' }),
    );
    expect(riskScore).toBe(0);
    expect(behavioralSignals.at(-1)).toMatchObject({
      key: 'missing_fx_rate',
      value: expect.arrayContaining([
        'high_value',
        'unusual_amount',
        'reportable_foreign_transfer',
      ]),
    });
    expect(behavioralSignals.at(-1).value).not.toContain('velocity');
  });

  test('as the new base does not add amounts that were in the old one', async () => {
    await tenant.activateRule({
      conditions: [{ field: 'history.senderOut.sum.1d', operator: 'gt', value: 1e9 }],
    });
    await tenant.decideInTurn([from(0), from(1, { amount: 3, currency: 'USD' })]);
    await tenant.patch('/orgs/settings', { baseCurrency: 'USD' }).expect(200);
    const { transactionId } = await tenant.decide(from(2, { amount: 4, currency: 'USD' }));
    expect((await tenant.detail(transactionId)).facts).toMatchObject({
      'history.senderOut.sum.1d': '7.00',
      'history.senderOut.sum.1d.partial': true,
    });
  });
});
