import { eventually } from '../support/eventually.js';
import { FAKE_SECRET, FakeDojah, FakePrembly, sendJson } from '../support/fake-providers.js';
import { concluded, connect, kyb, kyc, NIN, statuses, verify } from '../support/identity.js';
import { times } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { ALLOW_LOOPBACK } from '../support/receiver.js';

const product = useProduct({
  instances: 2,
  settings: { ...ALLOW_LOOPBACK, VERIFICATION_DEADLINE_SECONDS: '20' },
});
const [dojah, prembly] = [new FakeDojah(), new FakePrembly()];
let tenant;
let live;
beforeAll(async () => {
  await Promise.all([dojah.start(), prembly.start()]);
  await wallet('set-price', 'bvn', '999');
  await wallet('set-price', 'bvn', '50.00', '--country', 'ng', '--subject', 'individual');
});
afterAll(() => Promise.all([dojah.stop(), prembly.stop()]));
beforeEach(async () => {
  for (const fake of [dojah, prembly]) Object.assign(fake, { respond: undefined, requests: [] });
  tenant = await product.register();
  live = await tenant.identity('production');
  await connect(tenant, 'dojah', dojah);
});

const PRICE = 5000;
const stall = () => {};
const credit = (amount) => wallet('credit', tenant.organizationId, amount);

async function wallet(...args) {
  const result = await product.run('wallet', ...args);
  expect(result).toMatchObject({ code: 0 });
  return result.stdout;
}

/** Available and reserved, once the ledger has been shown to add up to them. */
async function balances() {
  const { availableBalanceMinor, reservedBalanceMinor } = (await live.read('/wallet')).data
    .primaryAccount;
  const { data } = await tenant.read('/identity/wallet/ledger?pageSize=200');
  const total = (type) =>
    data
      .filter(({ entryType }) => entryType === type)
      .reduce((sum, entry) => sum + entry.amountMinor, 0);
  expect([availableBalanceMinor, reservedBalanceMinor]).toEqual([
    total('funding') - total('reserve') + total('release'),
    total('reserve') - total('capture') - total('release'),
  ]);
  return [availableBalanceMinor, reservedBalanceMinor];
}

describe('the wallet', () => {
  test('is funded only when the operator confirms, and once', async () => {
    const intent = await tenant
      .post('/identity/wallet/funding-intents', { amountMinor: 100_000, currency: 'NGN' })
      .expect(201);
    expect((await live.read('/wallet')).data).toMatchObject({
      ...{
        currency: 'NGN',
        tenant: { id: tenant.organizationId },
        fundingIntents: [{ status: 'pending' }],
      },
      prices: expect.arrayContaining([
        expect.objectContaining({ countryCode: 'NG', checkType: 'bvn', priceMinor: PRICE }),
      ]),
    });
    expect(await balances()).toEqual([0, 0]);
    expect(await wallet('intents')).toContain(intent.body.data.id);
    await wallet('confirm', intent.body.data.id);
    expect((await product.run('wallet', 'confirm', intent.body.data.id)).code).toBe(1);
    expect(await balances()).toEqual([100_000, 0]);
    await expect(product.sql('DELETE FROM ledger_entries')).rejects.toThrow();
  });

  test('when short, refuses before any work; the sandbox and unpriced checks are free', async () => {
    expect(
      (await live.post('/verifications/kyc', kyc(['nin', 'bvn'], { nin: NIN })).expect(402)).body
        .code,
    ).toBe('insufficient_funds');
    expect([dojah.requests, (await tenant.read('/identity/verifications')).total]).toEqual([[], 0]);
    for (const answer of [
      await verify(await tenant.identity(), kyc(['bvn'])),
      await verify(live, kyc(['nin'], { nin: NIN })),
    ]) {
      expect(answer.result.checks).toMatchObject([
        { status: 'passed', billing: { status: 'not_billable' } },
      ]);
    }
  });

  test('50 verifications at once, with money for 10, are charged exactly 10', async () => {
    await credit('500');
    const answers = await Promise.all(
      times(50, (index) =>
        live.post('/verifications/kyc', kyc(['bvn'], {}, { external_ref: `c-${index}` }), {
          url: product.servers[index % 2].url,
        }),
      ),
    );
    expect(
      [200, 402].map((code) => answers.filter(({ status }) => status === code).length),
    ).toEqual([10, 40]);
    expect([await balances(), dojah.requests.length]).toEqual([[0, 0], 10]);
  });

  test('a repeated idempotency key is charged once, even while the first is running', async () => {
    await credit('500');
    const answers = await Promise.all(
      times(6, (index) =>
        verify(live, kyc(['bvn']), { key: 'k', url: product.servers[index % 2].url }),
      ),
    );
    expect(answers).toEqual(times(6, () => answers[0]));
    expect(answers[0].result.checks[0].billing).toEqual({
      status: 'captured',
      currency: 'NGN',
      amount_minor: PRICE,
    });
    expect([await balances(), dojah.requests.length]).toEqual([[50_000 - PRICE, 0], 1]);
  });

  test('"not found" is charged, and a timeout is not', async () => {
    await credit('500');
    await connect(tenant, 'dojah', dojah, { timeoutMs: 2000 });
    const billing = async (individual) =>
      (await verify(live, kyc(['bvn'], individual))).result.checks[0];
    expect(await billing({ bvn: '00000000000' })).toMatchObject({
      status: 'failed',
      billing: { status: 'captured' },
    });
    dojah.respond = stall;
    expect(await billing({})).toMatchObject({
      status: 'unavailable',
      billing: { status: 'released' },
      coverage_gap: { reason: 'dojah did not answer in time.' },
    });
    expect(await balances()).toEqual([50_000 - PRICE, 0]);
  });

  test('a check whose instance is killed is finished by another, and charged once', async () => {
    await credit('500');
    const doomed = await product.startInstance({ VERIFICATION_DEADLINE_SECONDS: '5' });
    const body = kyc(['bvn', 'vnin'], { vnin: 'AB012345678910YZ' });
    dojah.respond = stall;
    const cutOff = verify(live, body, { key: 'k', url: doomed.url }).catch(() => 'cut off');
    await eventually(() => expect(dojah.requests).toHaveLength(2));
    await doomed.stop('SIGKILL');
    dojah.respond = undefined;
    expect([await cutOff, await balances()]).toEqual(['cut off', [50_000 - PRICE, PRICE]]);
    expect(statuses(await verify(live, body, { key: 'k' }))).toEqual({
      bvn: 'passed',
      vnin: 'unavailable',
    });
    expect(await balances()).toEqual([50_000 - PRICE, 0]);
    expect(await wallet('balances')).toContain('equals its ledger');
  });

  test('`wallet balances` fails on a balance that was tampered with', async () => {
    await credit('1');
    const change = (by) =>
      product.sql(
        'UPDATE wallet_accounts SET available_minor = available_minor + $2 WHERE organization_id = $1',
        [tenant.organizationId, by],
      );
    await change(1);
    expect(await product.run('wallet', 'balances')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('differ'),
    });
    await change(-1);
  });
});

describe('providers', () => {
  const checkNin = async (nin = NIN) =>
    (await verify(live, kyc(['nin'], { nin }))).result.checks[0];
  beforeEach(() => connect(tenant, 'prembly', prembly));

  test('an outage fails over to the next, and "not found" does not', async () => {
    expect(await checkNin('00000000000')).toMatchObject({
      status: 'failed',
      result: { source: 'dojah' },
    });
    expect(prembly.requests).toEqual([]);
    dojah.respond = (response) => sendJson(response, 424, { error: 'Registry down' });
    expect(await checkNin()).toMatchObject({ status: 'passed', result: { source: 'prembly' } });
    prembly.respond = (response) => sendJson(response, 401, {});
    expect((await checkNin()).coverage_gap).toMatchObject({
      type: 'provider_unavailable',
      reason: 'dojah is down; prembly refused the credentials.',
    });
    await eventually(async () =>
      expect((await tenant.read('/identity/providers')).data).toMatchObject([
        { lastOutage: 'down' },
        { lastOutage: 'credentials' },
      ]),
    );
  });

  test('each look-up has its route', async () => {
    const route = (lookup, providers) =>
      tenant.send('put', '/identity/provider-routes', { lookup, providers });
    await route('nin', ['prembly']).expect(200);
    await route('shareholders', ['dojah']).expect(400);
    expect((await checkNin()).result.source).toBe('prembly');
    const answer = await verify(live, kyb(['company_registry', 'ubo_lookup']));
    expect(answer.result.checks.map(({ status, result }) => [status, result.source])).toEqual([
      ['passed', 'dojah'],
      ['passed', 'prembly'],
    ]);
  });

  test('checks run side by side, and one that outlasts the deadline is a gap', async () => {
    const { url } = await product.startInstance({ VERIFICATION_DEADLINE_SECONDS: '2' });
    dojah.respond = stall;
    const answer = await verify(
      live,
      kyc(['nin', 'phone'], { nin: NIN, phone_number: '08000000001' }),
      { url },
    );
    expect([statuses(answer), dojah.requests.length]).toEqual([
      { nin: 'unavailable', phone: 'unavailable' },
      2,
    ]);
  });

  test('an address visit is ordered once, and asked about until it is over', async () => {
    const address = { street: '4 Marina', lga: 'Lagos Island', state: 'Lagos' };
    const answer = await verify(live, kyc(['address'], { address, phone_number: '08000000001' }));
    await eventually(() => expect(dojah.requests.length).toBeGreaterThan(1));
    dojah.visitStatus = 'verified';
    expect(statuses(await concluded(live, answer))).toEqual({ address: 'passed' });
    expect(dojah.requests.filter(({ method }) => method === 'POST')).toHaveLength(1);
  });

  test('credentials are stored encrypted and never shown, and a private address is refused', async () => {
    expect(
      [JSON.stringify(await tenant.read('/identity/providers')), await product.dump()].join(),
    ).not.toContain(FAKE_SECRET);
    const account = { secretKey: 'x', baseUrl: 'https://10.0.0.1' };
    const { body } = await tenant.send('put', '/identity/providers/dojah', account).expect(400);
    expect(body.errors.map(({ path }) => path)).toEqual(['appId', 'baseUrl']);
  });
});
