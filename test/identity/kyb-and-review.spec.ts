import { addMember } from '../support/accounts.js';
import { FakeDojah, sendJson } from '../support/fake-providers.js';
import {
  codes,
  concluded,
  connect,
  contextOf,
  kyb,
  kyc,
  review,
  statuses,
  verify,
} from '../support/identity.js';
import { importPeps, importUn, SANCTIONED } from '../support/lists.js';
import { useProduct } from '../support/product.js';
import { ALLOW_LOOPBACK } from '../support/receiver.js';

const product = useProduct({ settings: ALLOW_LOOPBACK });
let tenant;
let sandbox;
beforeAll(async () => {
  await importUn(product, [SANCTIONED]);
  await importPeps(product, ['Bayo Sample', 'Quintessa Oyelumade']);
});
beforeEach(async () => {
  tenant = await product.register();
  sandbox = await tenant.identity();
});

const LISTED = { first_name: 'Zoltan', last_name: 'Brakovar', date_of_birth: SANCTIONED.born };
const resultOf = (answer) => answer.result.checks[0].result;

describe('a business', () => {
  test('is verified, and gets a profile', async () => {
    const checks = [
      'company_registry',
      'director_verification',
      'tin',
      'sanctions_screening',
      'pep_screening',
    ];
    const answer = await verify(
      sandbox,
      kyb(checks, { first_name: 'Amina', last_name: 'Testcase', tin: '00000001-0001' }),
    );
    expect([
      answer.case_type,
      answer.result.decision,
      new Set(Object.values(statuses(answer))),
    ]).toEqual(['kyb', 'approve', new Set(['passed'])]);
    expect((await sandbox.read(`/businesses/${answer.subject_id}`)).data).toMatchObject({
      ...{
        legalName: 'Example Foods Ltd',
        registrationNumber: '1234567',
        entityType: 'RC',
        incorporationDate: '2018-06-01',
      },
      ...{ status: 'Active', registryCountry: 'NG', kybStatus: 'verified', sanctionsHit: false },
    });
    expect(
      (await verify(sandbox, kyb(['company_registry'], { registration_number: '1234567' })))
        .subject_id,
    ).toBe(answer.subject_id);
    await sandbox
      .get(`/businesses/${(await verify(sandbox, kyc(['bvn']))).subject_id}`)
      .expect(404);
  });

  test.each([
    ['company_registry', { legal_name: 'Other Motors Ltd' }, 'details_mismatch'],
    ['company_registry', { registration_number: 'BN1234567' }, 'record_not_found'],
    [
      'company_registry',
      { legal_name: 'Example Dormant', registration_number: '1000001' },
      'company_not_active',
    ],
    [
      'director_verification',
      { first_name: 'Tunde', last_name: 'Bakare' },
      'representative_not_director',
    ],
    [
      'ubo_lookup',
      { legal_name: 'Example Dormant', registration_number: '1000001' },
      'ownership_untraced',
    ],
  ])('fails %s with %j', async (check, business, code) => {
    expect(codes(await verify(sandbox, kyb([check], business)))).toEqual([code]);
  });

  test('needs a representative to be screened', async () => {
    const { body } = await sandbox
      .post('/verifications/kyb', kyb(['sanctions_screening']))
      .expect(400);
    expect(body.errors.map(({ path }) => path)).toEqual([
      'subject.business.first_name',
      'subject.business.last_name',
    ]);
  });

  test('has its owners traced through companies, from the threshold, and all of them screened', async () => {
    const answer = await verify(sandbox, kyb(['ubo_lookup']));
    expect(resultOf(answer).owners).toEqual([
      { name: 'Amina Testcase', percent: 60, through: [] },
      { name: 'Chidi Specimen', percent: 37, through: ['Example Holdings Ltd'] },
    ]);
    expect([codes(answer), (await contextOf(sandbox, answer)).pepHit]).toEqual([['pep_hit'], true]);
    await tenant.patch('/orgs/settings', { ownershipThresholdPercent: 3 }).expect(200);
    expect(resultOf(await verify(sandbox, kyb(['ubo_lookup']))).owners).toHaveLength(3);
  });

  test('that owns itself in a circle is traced as far as it goes', async () => {
    const answer = await verify(
      sandbox,
      kyb(['ubo_lookup'], { legal_name: 'Example Circle Ltd', registration_number: '1000002' }),
    );
    expect(resultOf(answer)).toMatchObject({
      owners: [{ percent: 50 }],
      untraced: [{ percent: 50, reason: 'circular' }],
    });
    expect(answer.status).toBe('in_review');
  });

  test('reports a new director, who is screened', async () => {
    const { subject_id } = await verify(sandbox, kyb(['company_registry']));
    const change = { action: 'added', director_name: SANCTIONED.name };
    await sandbox.post(`/subjects/${subject_id}/business-director-changes`, change).expect(202);
    expect(await contextOf(sandbox, { subject_id })).toMatchObject({
      sanctionsHit: true,
      kybStatus: 'in_review',
      lastDirectorChangeAt: expect.any(String),
    });
    expect((await tenant.read('/identity/verifications?status=in_review')).data).toMatchObject([
      { onListChange: true },
    ]);
    const person = await verify(sandbox, kyc(['bvn']));
    await sandbox
      .post(`/subjects/${person.subject_id}/business-director-changes`, change)
      .expect(409);
  });

  test('reports no director before its KYB has a result, even after an outside screening', async () => {
    const dojah = await new FakeDojah().start();
    const answerLater = new Promise((resolve) => {
      dojah.respond = (response, request) =>
        resolve(() => sendJson(response, ...dojah.answer(request)));
    });
    await connect(tenant, 'dojah', dojah);
    const live = await tenant.identity('production');
    const { body: session } = await live
      .post('/sessions/kyb', kyb(['company_registry']))
      .expect(201);
    const report = (route, body) => live.post(`/subjects/${session.subject_id}/${route}`, body);
    await report('screening-events', { pep_hit: false }).expect(202);
    await report('business-director-changes', { action: 'removed' }).expect(409);

    (await answerLater)();
    await concluded(live, session);
    await report('business-director-changes', { action: 'removed' }).expect(202);
  });
});

describe('the review queue', () => {
  test('takes one decision, with a reason', async () => {
    const answer = await verify(sandbox, kyc(['bvn'], { last_name: 'Okafor' }));
    const analyst = await addMember(tenant, 'ANALYST');
    expect((await analyst.read('/identity/verifications?status=in_review&search=OKAF')).total).toBe(
      1,
    );
    await review(analyst, answer, 'approve', { reason: ' ' }).expect(400);
    const both = await Promise.all([
      review(analyst, answer, 'approve'),
      review(tenant, answer, 'approve'),
    ]);
    expect(both.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await sandbox.read(`/verifications/${answer.verification_id}`)).toMatchObject({
      status: 'completed',
      result: { decision: 'approve', risk_level: 'low' },
    });
    expect(await contextOf(sandbox, answer)).toMatchObject({
      kycStatus: 'verified',
      verificationStatus: 'completed',
    });
  });

  test('lets only a lead clear a sanctions hit, which then stays quiet', async () => {
    const screen = () =>
      verify(sandbox, kyc(['sanctions_screening'], LISTED, { external_ref: 'c-1' }));
    const answer = await screen();
    expect([
      answer.result.decision,
      answer.result.risk_level,
      (await contextOf(sandbox, answer)).sanctionsHit,
    ]).toEqual(['review', 'high', true]);
    await review(await addMember(tenant, 'ANALYST'), answer, 'approve').expect(403);
    await review(tenant, answer, 'approve').expect(200);
    expect((await contextOf(sandbox, answer)).sanctionsHit).toBe(false);
    expect((await screen()).result.decision).toBe('approve');
    const live = await verify(
      await tenant.identity('production'),
      kyc(['sanctions_screening'], LISTED, { external_ref: 'c-1' }),
    );
    expect(live.result.decision).toBe('review');
  });

  test('keeps a sanctions hit until it is decided, whatever is screened or fails meanwhile', async () => {
    const attempt = (checks, individual) =>
      verify(sandbox, kyc(checks, individual, { external_ref: 'c-1' }));
    const first = await attempt(['sanctions_screening', 'bvn'], LISTED);
    expect([first.status, first.result.decision]).toEqual(['in_review', 'reject']);
    expect(
      (await contextOf(sandbox, await attempt(['sanctions_screening'], {}))).sanctionsHit,
    ).toBe(true);
    await review(tenant, first, 'reject').expect(200);
    const later = await attempt(['bvn'], {});
    await review(await addMember(tenant, 'ANALYST'), later, 'approve').expect(403);
    await review(tenant, later, 'approve').expect(200);
    expect(await contextOf(sandbox, later)).toMatchObject({
      sanctionsHit: false,
      kycStatus: 'verified',
    });
  });

  test('can accept a true PEP, who stays marked as one', async () => {
    const answer = await verify(
      sandbox,
      kyc(['pep_screening'], { first_name: 'Quintessa', last_name: 'Oyelumade' }),
    );
    await review(tenant, answer, 'approve', { confirmPep: true }).expect(200);
    expect(await sandbox.read(`/subjects/${answer.subject_id}/risk`)).toMatchObject({
      decisionRecommendation: 'approve',
      riskLevel: 'medium',
    });
    expect((await contextOf(sandbox, answer)).pepHit).toBe(true);
  });

  test('makes a rejection stand until an analyst lifts it', async () => {
    const attempt = (individual) =>
      verify(sandbox, kyc(['bvn'], individual, { external_ref: 'c-1' }));
    await review(tenant, await attempt({ last_name: 'Okafor' }), 'reject').expect(200);
    const second = await attempt({});
    expect([codes(second), (await contextOf(sandbox, second)).kycStatus]).toEqual([
      ['previously_rejected'],
      'rejected',
    ]);
    await review(tenant, second, 'approve').expect(200);
    expect((await contextOf(sandbox, second)).kycStatus).toBe('verified');
  });
});
