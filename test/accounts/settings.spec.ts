import { useProduct } from '../support/product.js';

const product = useProduct();
let tenant;
beforeEach(async () => (tenant = await product.register()));

test('a new organization has the documented defaults', async () => {
  expect(await tenant.read('/orgs/me')).toMatchObject({
    ...{
      id: tenant.organizationId,
      hasApiKey: true,
      webhookUrl: null,
      allowedMemberEmailDomains: [],
    },
    ...{
      baseCurrency: 'NGN',
      timezone: 'Africa/Lagos',
      fxRates: {},
      highValueTransactionThreshold: 5_000_000,
    },
    ...{ riskThresholdLow: 30, riskThresholdMedium: 60, riskThresholdHigh: 85 },
    memberships: [
      {
        role: 'ADMIN',
        userId: tenant.userId,
        user: { email: tenant.email, invitationPending: false },
      },
    ],
  });
});

test('thresholds must rise, from 0 to 100', async () => {
  for (const wrong of [
    [60, 30, 85],
    [30, 85, 85],
    [-1, 5, 6],
    [30, 60, 101],
    [30, 60],
  ]) {
    await tenant.setThresholds(...wrong).expect(400);
  }
  await tenant.setThresholds(10, 20, 30, { highValueTransactionThreshold: 1e30 }).expect(400);
  await tenant.setThresholds(10, 20.5, 30).expect(200);
  expect(await tenant.read('/orgs/me')).toMatchObject({
    riskThresholdMedium: 20.5,
    highValueTransactionThreshold: 5_000_000,
  });
});

test('settings change one at a time, and a new base currency clears the rates', async () => {
  const change = async (body) => (await tenant.patch('/orgs/settings', body).expect(200)).body.data;
  await change({ fxRates: { usd: 1550.25, XOF: '2.5' } });
  expect(await change({ timezone: 'UTC' })).toMatchObject({
    timezone: 'UTC',
    fxRates: { USD: '1550.25', XOF: '2.5' },
  });
  expect((await change({ baseCurrency: 'kes' })).fxRates).toEqual({});
});

test.each([
  { timezone: 'Mars/Olympus' },
  { baseCurrency: 'ABC' },
  { fxRates: { USD: 0 } },
  { fxRates: { ABC: 1 } },
  { fxRates: [] },
])('the setting %j is refused', async (body) => {
  expect((await tenant.patch('/orgs/settings', body).expect(400)).body.errors[0].path).toBe(
    Object.keys(body)[0],
  );
});
