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
    expect(data.mandatory[0]).toMatchObject({
      id: 'structuring',
      action: 'ALERT',
      enabled: true,
      parameters: { minCount: 3 },
    });
  });

  test('takes overrides, for one tenant', async () => {
    const large = () => payment({ amount: 5_000_000 });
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
    await override('structuring', { severity: 80 }).expect(200);
  });
});

test("high value fires from the organization's threshold up", async () => {
  await tenant.setThresholds(30, 60, 85, { highValueTransactionThreshold: 2000.5 }).expect(200);
  const evaluations = await tenant.decideInTurn(
    [2000.49, 2000.5].map((amount) => payment({ amount })),
  );
  expect(evaluations.map(ruleIds)).toEqual([[], ['high_value']]);
});

test("velocity fires on a sender's burst, and not on a busy shop", async () => {
  const burst = await tenant.decideInTurn(
    times(11, (index) => from(index, { behavior: { transactionsLast5Min: 0 } })),
  );
  const shop = await tenant.decideInTurn(
    times(11, () => payment({ receiver, direction: 'INBOUND' })),
  );
  expect(burst.map(fired('velocity'))).toEqual(times(11, (index) => index === 10));
  expect(shop.flatMap(ruleIds)).toEqual([]);
});

test('structuring alerts without stopping the payment, in any order, and not on monthly rent', async () => {
  const pieces = await tenant.decideInTurn(
    [20, 10, 0].map((hour) => from(hour * HOUR, { amount: 4_900_000 })),
  );
  expect(pieces.map(ruleIds)).toEqual([[], [], ['structuring']]);
  expect(pieces[2].decision).toBe('ALLOW');
  const tenantOfFlat = party();
  const rent = times(3, (month) =>
    from(-month * 30 * DAY, { sender: tenantOfFlat, amount: 4_900_000 }),
  );
  expect((await tenant.decideInTurn(rent)).flatMap(ruleIds)).toEqual([]);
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
    expect(ruleIds(attempts[7])).toEqual(['unusual_amount', 'new_device']);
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
      from(0, { amount: 90_000, sender: { ...sender, bankCode: '044' } }),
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
    expect(ruleIds(evaluation)).toEqual(['high_value']);
    expect((await tenant.detail(evaluation.transactionId)).facts).toMatchObject({
      baseAmount,
      fxSource,
    });
  });

  test('with no rate says which checks could not run', async () => {
    const { behavioralSignals, riskScore } = await tenant.decide(
      payment({ amount: 9e6, currency: 'USD' }),
    );
    expect(riskScore).toBe(0);
    expect(behavioralSignals.at(-1)).toMatchObject({
      key: 'missing_fx_rate',
      value: [
        'high_value',
        'structuring',
        'unusual_amount',
        'credential_change_drain',
        'failed_logins_drain',
      ],
    });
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
