import request from 'supertest';
import { eventually } from '../support/eventually.js';
import { openSession } from '../support/evidence.js';
import {
  BVN,
  codes,
  concluded,
  contextOf,
  kyc,
  NIN,
  statuses,
  verify,
} from '../support/identity.js';
import { times } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { ALLOW_LOOPBACK, endpointFor } from '../support/receiver.js';

const product = useProduct({ settings: ALLOW_LOOPBACK });
let tenant;
let sandbox;
beforeEach(async () => {
  tenant = await product.register();
  sandbox = await tenant.identity();
});

const ADDRESS = {
  phone_number: '08000000001',
  address: { street: '4 Marina', lga: 'Lagos Island', state: 'Lagos' },
};
const refusal = async (body, path = '/verifications/kyc') =>
  (await sandbox.post(path, body).expect(400)).body.errors;

test('a direct verification answers in the specified shape, and reads back the same', async () => {
  const answer = await verify(
    sandbox,
    kyc(['bvn'], {}, { client_reference: 'r-1', context: { ip_address: '203.0.113.7' } }),
  );
  expect(answer).toMatchObject({
    ...{
      environment: 'sandbox',
      billable: false,
      data_source: 'sandbox',
      case_type: 'kyc',
      status: 'completed',
      client_reference: 'r-1',
    },
    verification_id: expect.stringMatching(/^ver_[0-9a-f]+$/),
    subject_id: expect.stringMatching(/^sub_[0-9a-f]+$/),
    completed_at: expect.any(String),
    result: { decision: 'approve', risk_score: 0, risk_level: 'low' },
  });
  expect(answer.result.checks).toMatchObject([
    {
      type: 'bvn',
      status: 'passed',
      confidence_score: 1,
      match: { overall: 'match' },
      billing: { status: 'not_billable', amount_minor: 0 },
    },
  ]);
  const byBearer = await request(product.url)
    .get(`/v1/verifications/${answer.verification_id}`)
    .auth(sandbox.apiKey, { type: 'bearer' });
  expect(byBearer.body).toEqual(answer);
  expect(await contextOf(sandbox, answer)).toMatchObject({
    kycStatus: 'verified',
    verificationStatus: 'completed',
    requestedChecks: ['bvn'],
    sanctionsHit: false,
  });
  expect(await sandbox.read(`/subjects/${answer.subject_id}/risk`)).toMatchObject({
    score: 0,
    riskLevel: 'low',
    decisionRecommendation: 'approve',
  });
  const detail = (await tenant.read(`/identity/verifications/${answer.verification_id}`)).data;
  expect(detail).toMatchObject({ consent: kyc([]).consent, submitted: { bvn: '********222' } });
  expect(JSON.stringify(await tenant.read('/orgs/audit-logs'))).toContain(answer.audit_ref);
});

test('every registry check passes on its documented test value', async () => {
  const inputs = {
    ...{
      nin: NIN,
      vnin: 'ab012345678910yz',
      phone_number: '+234 800 000 0001',
      tin: '00000002-0001',
    },
    ...{ account_number: '0000014579', bank_code: '011', drivers_license_number: 'ABC 12345AA12' },
    ...{ passport_number: 'A00123456', voters_card_number: '90F0000000000000001', gender: 'F' },
  };
  const checks = [
    'bvn',
    'nin',
    'vnin',
    'government_id',
    'phone',
    'bank_account',
    'drivers_license',
    'international_passport',
    'voters_card',
    'tin',
  ];
  const answer = await verify(sandbox, kyc(checks, inputs));
  expect(statuses(answer)).toEqual(Object.fromEntries(checks.map((check) => [check, 'passed'])));
});

test.each([
  [{ bvn: '00000000000' }, 'failed', 'reject', 'record_not_found'],
  [{ bvn: '11111111111' }, 'failed', 'reject', 'identifier_blocked'],
  [{ first_name: 'Tunde', last_name: 'Bakare' }, 'failed', 'reject', 'details_mismatch'],
  [{ date_of_birth: '01/01/1970' }, 'review', 'review', 'details_unconfirmed'],
  [{ first_name: '', last_name: '' }, 'review', 'review', 'details_unconfirmed'],
  [{ bvn: '22222222224' }, 'review', 'review', 'identifier_watchlisted'],
  [{ bvn: '99999999999' }, 'unavailable', 'review', 'coverage_gap'],
])('%j makes the check %s, and the decision %s', async (individual, status, decision, code) => {
  const answer = await verify(sandbox, kyc(['bvn'], individual));
  expect([statuses(answer).bvn, answer.result.decision, codes(answer)]).toEqual([
    status,
    decision,
    [code],
  ]);
  expect(answer.status).toBe(decision === 'review' ? 'in_review' : 'completed');
});

test('verifications that cannot be opened do not hold up one that falls due with them', async () => {
  const sessions = [];
  for (let count = 0; count < 7; count++) sessions.push(await openSession(sandbox, ['selfie']));
  const ids = sessions.map(({ verification_id }) => verification_id);
  const running = 'SELECT 1 FROM verifications WHERE id = ANY($1) AND running_until IS NOT NULL';
  await eventually(async () => expect(await product.sql(running, [ids])).toEqual([]));
  await product.sql(
    `UPDATE verifications SET due_at = now(), expires_at = now(),
       input = CASE id WHEN $2 THEN input ELSE 'damaged' END WHERE id = ANY($1)`,
    [ids, ids[3]],
  );
  expect((await concluded(sandbox, sessions[3])).status).toBe('expired');
});

test('what cannot be checked is a coverage gap: no list, another country, no provider', async () => {
  const gaps = async (identity, body) =>
    (await verify(identity, body)).result.checks.map((check) => check.coverage_gap?.type);
  expect(await gaps(sandbox, kyc(['sanctions_screening', 'pep_screening']))).toEqual([
    'list_not_loaded',
    'list_not_loaded',
  ]);
  expect(await gaps(sandbox, kyc(['bvn'], {}, { country_code: 'GH' }))).toEqual([
    'country_not_supported',
  ]);
  const live = await verify(await tenant.identity('production'), kyc(['bvn']));
  expect(live).toMatchObject({ data_source: 'live', status: 'in_review' });
  expect(live.result.checks).toMatchObject([
    {
      status: 'unavailable',
      coverage_gap: {
        type: 'no_provider',
        country_code: 'NG',
        check_type: 'bvn',
        subject_type: 'individual',
      },
    },
  ]);
});

test('a bad request names its field, and stores nothing', async () => {
  const cases = [
    ['environment', { ...kyc(['bvn']), environment: 'production' }],
    ['subject.individual.nin', kyc(['bvn', 'nin'])],
    ['subject.individual.bank_code', kyc(['bank_account'], { account_number: '0000014579' })],
    ['subject.individual.bvn', kyc(['bvn'], { bvn: '123' })],
    ['subject.individual.date_of_birth', kyc(['bvn'], { date_of_birth: '1990-02-30' })],
    ['checks', kyc([])],
    ['checks', kyc(['ubo_lookup'])],
    ['consent', { ...kyc(['bvn']), consent: undefined }],
  ];
  for (const [path, body] of cases) expect(await refusal(body)).toMatchObject([{ path }]);
  expect(
    await refusal(
      kyc(['bvn'], {}, { session_expires_at: '2020-01-01T00:00:00Z' }),
      '/sessions/kyc',
    ),
  ).toMatchObject([{ path: 'session_expires_at' }]);
  await sandbox.post('/verifications/kyc', kyc(['bvn']), { key: '' }).expect(400);
  expect((await tenant.read('/identity/verifications')).total).toBe(0);
});

test("one environment cannot read the other's, and a revoked key nothing", async () => {
  const { verification_id, subject_id } = await verify(sandbox, kyc(['bvn']));
  const production = await tenant.identity('production');
  await production.get(`/verifications/${verification_id}`).expect(404);
  await production.get(`/subjects/${subject_id}/context`).expect(404);
  for (const { id } of (await tenant.read('/orgs/identity-keys')).data)
    await tenant.delete(`/orgs/identity-keys/${id}`);
  await sandbox.get(`/verifications/${verification_id}`).expect(401);
});

describe('a subject', () => {
  const subjectOf = async (...args) => (await verify(sandbox, kyc(...args))).subject_id;

  test('is one across verifications, by reference or identifier, even when they race', async () => {
    const racing = await Promise.all(times(5, () => subjectOf(['bvn'])));
    const named = await subjectOf(['bvn'], {}, { external_ref: 'c-1' });
    const again = await subjectOf(['nin'], { bvn: undefined, nin: NIN }, { external_ref: 'c-1' });
    expect(new Set([...racing, named, again]).size).toBe(1);
  });

  test('is neither taken over nor spoilt by someone who quotes its BVN', async () => {
    const victim = await verify(sandbox, kyc(['bvn'], {}, { external_ref: 'c-1' }));
    const impostor = await subjectOf(['bvn'], { first_name: 'Tunde', last_name: 'Bakare' });
    const twin = await verify(sandbox, kyc(['bvn'], {}, { external_ref: 'c-2' }));
    expect(new Set([victim.subject_id, impostor, twin.subject_id]).size).toBe(3);
    expect(codes(twin)).toEqual(['identifier_shared']);
    expect(await contextOf(sandbox, victim)).toMatchObject({ kycStatus: 'verified' });
  });

  test('is not rejected for a mistyped account, nor verified as someone else', async () => {
    const after = async (checks, individual) =>
      (
        await contextOf(
          sandbox,
          await verify(sandbox, kyc(checks, individual, { external_ref: 'c-1' })),
        )
      ).kycStatus;
    const account = (account_number) => ({ account_number, bank_code: '011' });
    await after(['bvn'], {});
    expect(await after(['bank_account'], account('0000014578'))).toBe('in_review');
    expect(await after(['bank_account'], account('0000014579'))).toBe('verified');
    const chidi = {
      first_name: 'Chidi',
      last_name: 'Specimen',
      date_of_birth: '',
      phone_number: '08000000002',
    };
    expect(await after(['phone'], chidi)).toBe('unverified');
  });

  test('with a blocked BVN is not cleared by showing a NIN', async () => {
    await verify(sandbox, kyc(['bvn'], { bvn: '11111111111' }, { external_ref: 'c-1' }));
    const second = await verify(
      sandbox,
      kyc(['nin'], { bvn: undefined, nin: NIN }, { external_ref: 'c-1' }),
    );
    expect((await contextOf(sandbox, second)).kycStatus).toBe('rejected');
  });

  test('stays rejected through a lesser check or an outage, until its identity is proved', async () => {
    const after = async (checks, individual) =>
      (
        await contextOf(
          sandbox,
          await verify(sandbox, kyc(checks, individual, { external_ref: 'c-1' })),
        )
      ).kycStatus;
    expect(await after(['bvn'], { bvn: '00000000000' })).toBe('rejected');
    expect(await after(['phone'], { phone_number: '08000000001' })).toBe('rejected');
    expect(await after(['bvn'], { bvn: '99999999999' })).toBe('rejected');
    expect(await after(['bvn'], { bvn: BVN })).toBe('verified');
  });
});

describe('a session', () => {
  test.each(['api', 'hosted', 'embedded'])(
    'in %s mode is created at once, and then runs',
    async (flow_mode) => {
      const body = kyc(['bvn'], {}, { flow_mode, metadata: { plan: 'gold' } });
      const created = await sandbox.post('/sessions/kyc', body, { key: 'k' }).expect(201);
      expect(created.body).toMatchObject({
        ...{
          flow_mode,
          status: 'created',
          current_step: 'verification_created',
          verification_status: 'pending',
          metadata: { plan: 'gold' },
        },
        session_id: expect.stringMatching(/^vsn_/),
        summary: { requested_checks: ['bvn'], open_review_count: 0, artifact_count: 0 },
      });
      expect((await concluded(sandbox, created.body)).result.decision).toBe('approve');
      expect(await sandbox.read(`/sessions/${created.body.session_id}`)).toMatchObject({
        status: 'completed',
        next_actions: [],
      });
      const repeat = await sandbox
        .post('/sessions/kyc', body, { key: 'k' })
        .expect(201)
        .expect('Idempotent-Replayed', 'true');
      expect(repeat.body).toEqual(created.body);
      await sandbox.post('/sessions/kyc', kyc(['bvn']), { key: 'k' }).expect(422);
    },
  );
});

test.each([
  ['4 Marina', 'approve'],
  ['1 Nowhere Lane', 'reject'],
])(
  'an address visit to %s is pending at first, and a webhook brings its end',
  async (street, decision) => {
    const endpoint = await endpointFor(sandbox, ['identity.verification.completed']);
    const answer = await verify(
      sandbox,
      kyc(['bvn', 'address'], { ...ADDRESS, address: { ...ADDRESS.address, street } }),
    );
    expect([answer.status, answer.result.decision, statuses(answer)]).toEqual([
      'pending',
      'review',
      { bvn: 'passed', address: 'pending' },
    ]);
    expect(await endpoint.events(1)).toMatchObject([
      { data: { verification_id: answer.verification_id, decision } },
    ]);
  },
);

test('a verification raises the three specified events', async () => {
  const endpoint = await endpointFor(sandbox, ['*']);
  const { subject_id } = await verify(sandbox, kyc(['bvn']));
  const events = await endpoint.events(3);
  expect(events.map(({ type }) => type).sort()).toEqual([
    'identity.evidence.created',
    'identity.risk.updated',
    'identity.verification.completed',
  ]);
  expect(events.map(({ data }) => data.subject_id)).toEqual(times(3, () => subject_id));
});
