import { addMember } from '../support/accounts.js';
import { FakeDojah } from '../support/fake-providers.js';
import { BVN, connect, contextOf, kyb, kyc, NIN, review, verify } from '../support/identity.js';
import { importUn, rescreened } from '../support/lists.js';
import { party, payment, ruleIds } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { ALLOW_LOOPBACK, endpointFor } from '../support/receiver.js';

const product = useProduct({ instances: 2, settings: { ...ALLOW_LOOPBACK, LOG_LEVEL: 'debug' } });
const dojah = new FakeDojah();
let tenant;
let live;
beforeAll(() => dojah.start());
afterAll(() => dojah.stop());
beforeEach(async () => {
  tenant = await product.register();
  live = await tenant.identity('production');
  await connect(tenant, 'dojah', dojah);
});

const RESET_URL = 'https://bank.example/reset/live-credential';
const RESET = { event_type: 'password.reset', reset_url: RESET_URL, device_id: 'd-9' };
const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000).toISOString();
const customer = (identity, individual = {}) =>
  verify(identity, kyc(['bvn'], individual, { external_ref: 'c-1' }));
const report = (identity, { subject_id }, kind, body, options?) =>
  identity.post(`/subjects/${subject_id}/${kind}-events`, body, options).expect(202);

function pay(amount, details = {}) {
  const body = payment({
    amount,
    senderId: 'c-1',
    sender: party('1'),
    receiver: party('stranger'),
    timestamp: hoursAgo(0),
    ...details,
  });
  return tenant.decide(body, { url: product.servers[1].url });
}

describe('after a password reset', () => {
  test('a large payment to a new payee is held for that reason, and again when it is retried', async () => {
    await pay(500_000, { receiver: party('landlord'), timestamp: hoursAgo(100) });
    const subject = await customer(live);
    const { body } = await report(live, subject, 'security', RESET);
    expect(body.data).toEqual({
      subjectId: subject.subject_id,
      emittedEvents: [{ id: expect.any(String), type: 'identity.security.recorded' }],
    });
    expect((await pay(2_000, { receiver: party('kiosk') })).decision).toBe('ALLOW');
    for (const attempt of [await pay(900_000), await pay(900_000)]) {
      expect([attempt.decision, ruleIds(attempt)[0]]).toEqual([
        'REVIEW',
        'credential_change_drain',
      ]);
      expect(attempt.triggeredRules[0].explanation).toMatch(/password reset.*new payee/);
    }
    expect((await pay(500_000, { receiver: party('landlord') })).decision).toBe('ALLOW');
  });

  test('the same steps with a sandbox key have no effect on monitoring', async () => {
    const sandbox = await tenant.identity();
    await report(sandbox, await customer(sandbox), 'security', RESET);
    const evaluation = await pay(900_000);
    expect([evaluation.decision, ruleIds(evaluation)]).toEqual(['ALLOW', []]);
    expect(Object.keys((await tenant.detail(evaluation.transactionId)).facts)).not.toContain(
      'identity.status',
    );
  });

  test('the customer is also found by BVN, but never by name, nor with the link off', async () => {
    await report(live, await customer(live), 'security', RESET);
    const byBvn = (account) => ({ senderId: 'other', sender: party(account, { bvn: BVN }) });
    expect((await pay(900_000, byBvn('2'))).decision).toBe('REVIEW');
    expect(
      (await pay(900_000, { senderId: 'other', sender: party('3', { name: 'Amina Testcase' }) }))
        .decision,
    ).toBe('ALLOW');
    await tenant.patch('/orgs/settings', { linkIdentity: false }).expect(200);
    expect((await pay(900_000, byBvn('4'))).decision).toBe('ALLOW');
  });

  test('splitting does not hide a drain, and an old reset does not count', async () => {
    const subject = await customer(live);
    await report(live, subject, 'security', {
      event_type: 'pin.changed',
      occurred_at: hoursAgo(80),
    });
    expect((await pay(900_000, { sender: party('2') })).decision).toBe('ALLOW');
    await report(live, subject, 'security', RESET);
    const pieces = [
      await pay(60_000, { receiver: party('a') }),
      await pay(60_000, { receiver: party('b') }),
    ];
    expect(pieces.map(({ decision }) => decision)).toEqual(['ALLOW', 'REVIEW']);
  });
});

test('three failed logins make a drain suspect, and a repeated report counts once', async () => {
  const subject = await customer(live);
  for (const key of ['a', 'b', 'b'])
    await report(live, subject, 'access', { outcome: 'failed' }, { key });
  expect((await pay(900_000, { sender: party('2') })).decision).toBe('ALLOW');
  await report(live, subject, 'access', { outcome: 'failed' });
  expect(ruleIds(await pay(900_000))).toEqual(['failed_logins_drain']);
  expect((await contextOf(live, subject)).failedLoginsLast24Hours).toBe(3);
});

test("a rejected customer's payments are held, and those of the BVN's true owner are not", async () => {
  await customer(live, { first_name: 'Tunde', last_name: 'Bakare' });
  expect(await pay(1000)).toMatchObject({
    decision: 'REVIEW',
    triggeredRules: [{ ruleId: 'rejected_customer' }],
  });
  expect((await pay(1000, { senderId: 'owner', sender: party('2', { bvn: BVN }) })).decision).toBe(
    'ALLOW',
  );
});

test('a large payment is marked while its customer is a subject, and unproven', async () => {
  await verify(live, kyc(['sanctions_screening'], {}, { external_ref: 'c-1' }));
  expect(ruleIds(await pay(1000))).toEqual([]);
  expect(ruleIds(await pay(600_000))).toContain('unverified_customer');
  await verify(live, kyc(['bvn'], {}, { external_ref: 'c-2' }));
  for (const senderId of ['c-2', 'no subject']) {
    expect(ruleIds(await pay(600_000, { senderId }))).not.toContain('unverified_customer');
  }
});

test('a large payment is marked after a recent change of directors, and not after an old one', async () => {
  const company = await verify(live, kyb(['company_registry'], {}, { external_ref: 'c-1' }));
  const change = (hours) =>
    live
      .post(`/subjects/${company.subject_id}/business-director-changes`, {
        action: 'removed',
        occurred_at: hoursAgo(hours),
      })
      .expect(202);
  await change(24 * 40);
  expect(ruleIds(await pay(1_500_000))).not.toContain('director_change');
  await change(24);
  expect(ruleIds(await pay(1_500_000))).toContain('director_change');
});

test("quoting a verified customer's BVN does not get her payments held", async () => {
  await customer(live);
  const impostor = { first_name: 'Tunde', last_name: 'Bakare', nin: '00000000000' };
  await verify(live, kyc(['nin'], impostor, { external_ref: 'mallory' }));
  expect((await pay(1000, { sender: party('1', { bvn: BVN }) })).decision).toBe('ALLOW');
});

test('a clean outside screening, and a hit on another customer, mark nothing', async () => {
  const clean = { risk_level: 'LOW', pep_hit: false, sanctions_hit: false };
  await report(live, await customer(live), 'screening', clean);
  const other = await verify(live, kyb(['company_registry'], {}, { external_ref: 'c-2' }));
  await report(live, other, 'screening', {
    risk_level: 'HIGH',
    pep_hit: true,
    sanctions_hit: true,
  });
  expect(ruleIds(await pay(1000))).toEqual([]);
  expect(ruleIds(await pay(1000, { senderId: 'c-2', sender: party('2') }))).toEqual([
    'listed_customer',
    'exposed_customer',
  ]);
});

test('outside screening raises risk, in the order in which it happened, and rules can read that', async () => {
  const subject = await customer(live);
  await tenant.activateRule({
    severity: 1,
    conditions: [{ field: 'identity.pepHit', operator: 'eq', value: true }],
  });
  expect(ruleIds(await pay(1000))).toEqual([]);
  await report(live, subject, 'screening', { risk_level: 'HIGH', pep_hit: true });
  expect(ruleIds(await pay(1000))).toEqual([
    'high_risk_customer',
    'exposed_customer',
    expect.any(String),
  ]);
  await report(live, subject, 'screening', { sanctions_hit: true });
  await report(live, subject, 'screening', { sanctions_hit: false, occurred_at: hoursAgo(5) });
  const held = await pay(1000);
  expect([held.decision, ruleIds(held)[0]]).toEqual(['REVIEW', 'listed_customer']);
  const [alert] = await tenant.read(`/alerts?transactionId=${held.transactionId}`);
  await (
    await addMember(tenant, 'ANALYST')
  )
    .patch(`/alerts/${alert.id}`, { status: 'FALSE_POSITIVE' })
    .expect(403);
  await report(live, subject, 'screening', { sanctions_hit: false });
  expect((await contextOf(live, subject)).sanctionsHit).toBe(false);
});

test('one page has all that is known of a customer, and shows it to nobody else', async () => {
  const subject = await customer(live, { bvn: '00000000000' });
  await report(live, subject, 'security', RESET);
  await pay(1000);
  await pay(1000, { senderId: 'c-2' });
  const { data } = await tenant.read('/customer?customerId=c-1');
  expect(data).toMatchObject({
    name: 'Amina Testcase',
    accounts: [{ accountNumber: '1' }],
    subjects: [
      {
        kycStatus: 'rejected',
        riskHistory: [{ riskLevel: 'high' }],
        events: [{ summary: 'Reset the password.' }],
      },
    ],
  });
  expect((await tenant.read(`/customer?subjectId=${subject.subject_id}`)).data).toEqual(data);
  expect([
    (await tenant.read('/alerts?customerId=c-1')).length,
    (await tenant.read('/alerts?customerId=c-2')).length,
  ]).toEqual([1, 0]);
  const stranger = await product.register();
  for (const query of ['customerId=c-1', `subjectId=${subject.subject_id}`])
    await stranger.get(`/customer?${query}`).expect(404);
});

test('no BVN, NIN, vNIN or reset_url is in the database, its queues, the logs or a webhook', async () => {
  const numbers = { bvn: '22119876543', nin: '70119876543', vnin: 'ZZ119876543210QQ' };
  const endpoint = await endpointFor(live, ['*']);
  const more = { external_ref: 'c-1', context: { bvn: numbers.bvn } };
  const subject = await verify(live, kyc(['bvn', 'nin', 'vnin'], numbers, more));
  await report(live, subject, 'security', RESET);
  await endpoint.events(4);
  dojah.respond = (response) =>
    response.writeHead(500).end(JSON.stringify({ error: `No ${numbers.nin}` }));
  const failed = await verify(live, kyc(['nin'], numbers, more)).finally(
    () => (dojah.respond = undefined),
  );
  await pay(1000, { sender: party('1', { bvn: numbers.bvn, nin: NIN }) });

  const everything = [
    ...[
      await product.dump(),
      await product.queues(),
      ...product.servers.map((server) => server.output()),
    ],
    ...[JSON.stringify([subject, failed]), ...endpoint.requests.map(({ bytes }) => String(bytes))],
  ].join();
  expect(everything).toContain(subject.verification_id);
  expect(
    [...Object.values(numbers), 'live-credential'].filter((secret) => everything.includes(secret)),
  ).toEqual([]);
});

// Last, since the list holds for every organization here.
test('a customer who is newly listed goes to review, and is held under any name until cleared', async () => {
  const subject = await customer(live);
  await importUn(product, [{ id: 1, name: 'Amina Testcase' }]);
  await rescreened(product);
  const { data: queue } = await tenant.read('/identity/verifications?status=in_review');
  expect(queue).toMatchObject([
    { subjectId: subject.subject_id, onListChange: true, hasSanctionsHit: true },
  ]);
  expect(ruleIds(await pay(1000))).toEqual(['listed_customer']);
  await review(tenant, { verification_id: queue[0].id }, 'approve').expect(200);
  expect((await pay(1000, { sender: party('1', { name: 'TESTCASE Amina' }) })).decision).toBe(
    'ALLOW',
  );
});
