import { jest } from '@jest/globals';
import sharp from 'sharp';
import { eventually } from '../support/eventually.js';
import { openSession, upload, Visitor } from '../support/evidence.js';
import { portraitOf, turnedHead } from '../support/faces.js';
import { FakeDojah, sendJson } from '../support/fake-providers.js';
import { hold, holdingTenant } from '../support/held.js';
import {
  codes,
  concluded,
  connect,
  contextOf,
  kyc,
  statuses,
  verify,
} from '../support/identity.js';
import { payment } from '../support/payments.js';
import { describeOnPostgres, useProduct } from '../support/product.js';
import { ALLOW_LOOPBACK, receiverFor } from '../support/receiver.js';
import { renderSpecimen } from '../support/specimens/index.js';

const AMINA = {
  firstName: 'Amina',
  lastName: 'Testcase',
  dateOfBirth: '1990-04-17',
  gender: 'female',
};

async function aminasPassport(options = {}) {
  const basics = { type: 'passport', seed: 1, person: AMINA, number: 'A00123456', damage: false };
  return (await renderSpecimen({ ...basics, ...options })).bytes;
}

const base64 = async (bytes) => (await bytes).toString('base64');
const blank = () =>
  sharp({ create: { width: 900, height: 600, channels: 3, background: 'grey' } })
    .jpeg()
    .toBuffer();

jest.setTimeout(300_000);

// The models are slow, and do not touch the database, so one kind of database is enough.
describeOnPostgres('with the real models', () => {
  const product = useProduct({
    settings: { ...ALLOW_LOOPBACK, VERIFICATION_DEADLINE_SECONDS: '200' },
  });
  let tenant;
  let sandbox;
  let passport;
  beforeAll(async () => (passport = await aminasPassport({ portrait: await portraitOf('a', 0) })));
  beforeEach(async () => {
    tenant = await product.register();
    sandbox = await tenant.identity();
  });

  const documentsOf = async ({ verification_id }) =>
    (await sandbox.read(`/verifications/${verification_id}/documents`)).data;
  const failedSignals = ({ signals }) =>
    signals.filter(({ status }) => status === 'failed').map(({ name }) => name);

  test('a document and the same face pass, a still image is not live, and payments flow meanwhile', async () => {
    const images = {
      doc_image: await base64(passport),
      selfie_image: `data:image/jpeg;base64,${await base64(portraitOf('a', 1))}`,
    };
    const checks = [
      'document_verification',
      'document_verification_with_face',
      'face_match',
      'selfie',
      'age_gender',
    ];
    let isDone = false;
    const running = verify(sandbox, kyc([...checks, 'liveness'], images)).finally(
      () => (isDone = true),
    );
    await eventually(async () =>
      expect(
        await product.sql("SELECT 1 FROM processing_jobs WHERE type = 'image_analysis'"),
      ).not.toEqual([]),
    );
    await tenant.decide(payment());
    expect(isDone).toBe(false);

    const answer = await running;
    expect(statuses(answer)).toEqual({
      ...Object.fromEntries(checks.map((check) => [check, 'passed'])),
      liveness: 'unavailable',
    });
    expect(answer.result.checks[0].result.extracted).toMatchObject({
      last_name: 'TESTCASE',
      date_of_birth: '1990-04-17',
      document_number: '******456',
    });
    expect((await contextOf(sandbox, answer)).documentTypes).toEqual(['passport']);
    expect(await product.dump()).not.toContain('A00123456');
  });

  test("another face fails, and so does showing someone else's document", async () => {
    const attempt = async (external_ref, person) =>
      verify(
        sandbox,
        kyc(
          ['document_verification_with_face'],
          {
            bvn: undefined,
            doc_image: await base64(passport),
            selfie_image: await base64(portraitOf(person, 1)),
          },
          { external_ref },
        ),
      );
    expect((await attempt('c-1', 'a')).result.decision).toBe('approve');
    const impostor = await attempt('c-2', 'b');
    expect([impostor.result.decision, codes(impostor)]).toEqual([
      'reject',
      ['face_mismatch', 'document_reuse'],
    ]);
  });

  test("without a document, the face is matched to the registry's photo", async () => {
    const dojah = await new FakeDojah().start();
    const entity = {
      first_name: 'Amina',
      last_name: 'Testcase',
      image: await base64(portraitOf('a', 0)),
    };
    dojah.respond = (response) => sendJson(response, 200, { entity });
    await connect(tenant, 'dojah', dojah);
    const live = await tenant.identity('production');
    const match = async (person) =>
      (
        await verify(
          live,
          kyc(['face_match'], { selfie_image: await base64(portraitOf(person, 1)) }),
        )
      ).result.checks[0];
    expect([await match('a'), await match('c')]).toMatchObject([
      { status: 'passed', result: { compared_with: 'bvn' } },
      { status: 'failed' },
    ]);
    await dojah.stop();
  });

  test('in a session a poor image asks for a retake, and a changed, expired or misdeclared document is flagged', async () => {
    const session = await openSession(sandbox, ['document_verification']);
    const submit = async (bytes) => {
      const { id: artifact_id } = await upload(sandbox, session, bytes);
      const declared = { document_type: 'voters_card', country_code: 'NG', artifact_id };
      await sandbox
        .post(`/verifications/${session.verification_id}/documents`, declared)
        .expect(201);
    };
    await submit(await blank());
    await eventually(async () =>
      expect((await sandbox.read(`/sessions/${session.session_id}`)).next_actions).toEqual([
        'retake_document',
      ]),
    );
    const [poor] = await documentsOf(session);
    expect([poor.status, failedSignals(poor).filter((name) => name !== 'image_quality')]).toEqual([
      'retake_needed',
      [],
    ]);

    await submit(await aminasPassport({ tamper: 'dateOfBirth', expiresOn: '2021-03-04' }));
    expect((await concluded(sandbox, session)).status).toBe('in_review');
    expect(failedSignals((await documentsOf(session))[0])).toEqual([
      'mrz_against_print',
      'expiry',
      'declared_type',
    ]);
  });

  test.each([
    ['doc_image', undefined],
    ['doc_image', 'bm90IGFuIGltYWdl'],
    ['doc_image', 'not base64!'],
  ])('a direct request with %s as %s is refused by name', async (field, value) => {
    const { body } = await sandbox
      .post('/verifications/kyc', kyc(['document_verification'], { [field]: value }))
      .expect(400);
    expect(body.errors).toMatchObject([{ path: `subject.individual.${field}` }]);
  });

  describe('the hosted flow', () => {
    async function enrol(identity) {
      const session = await openSession(
        identity,
        ['document_verification_with_face', 'liveness'],
        {},
        { external_ref: 'c-1' },
      );
      expect(session.next_actions).toEqual([
        'submit_document',
        'submit_selfie',
        'complete_liveness',
      ]);
      const visitor = new Visitor(session.hosted_url);
      await visitor.send('post', '/liveness').expect(409);
      await visitor.post('/consent');
      await visitor
        .send('post', '/document?type=passport')
        .attach('file', passport, 'p.jpg')
        .expect(200);
      await visitor.arrivesAt('liveness');
      await visitor.turnHead('a');
      await visitor.arrivesAt('done');
      return concluded(identity, session);
    }

    test('opens only its own verification, and keeps a sequence until it is answered', async () => {
      const [mine, other] = [
        await openSession(sandbox, ['liveness']),
        await openSession(sandbox, ['liveness']),
      ];
      await new Visitor(mine.hosted_url.replace(mine.verification_id, other.verification_id))
        .send('get')
        .expect(404);
      const visitor = new Visitor(mine.hosted_url);
      await visitor.post('/consent');
      await visitor.send('post', '/liveness/frames').send({ frames: [] }).expect(409);
      expect(await visitor.post('/liveness')).toEqual(await visitor.post('/liveness'));
      const swapped = await visitor.turnHead('a', (move) =>
        turnedHead(move === 'left' ? 'b' : 'a', move),
      );
      expect(swapped).toMatchObject({
        step: 'liveness',
        livenessAttemptsLeft: 2,
        retake: expect.any(String),
      });
      await visitor.post('/liveness/skip');
      expect(statuses(await concluded(sandbox, mine))).toEqual({ liveness: 'unavailable' });
    });

    test('is not needed for a selfie that the backend uploads, which cannot prove liveness', async () => {
      const session = await openSession(sandbox, ['selfie', 'liveness']);
      await upload(sandbox, session, await portraitOf('a', 0), { artifact_type: 'selfie_image' });
      expect(statuses(await concluded(sandbox, session))).toEqual({
        selfie: 'passed',
        liveness: 'unavailable',
      });
    });

    test("verifies a face, by which a payment's challenge is then passed or failed", async () => {
      tenant = await holdingTenant(product, 'CHALLENGE');
      await tenant.patch('/orgs/challenge-policy', { enabled: true }).expect(200);
      const receiver = await receiverFor(tenant);
      const stepUp = async (senderId, person?) => {
        const { serviceIdentityToken, transactionId } = await hold(tenant, { senderId });
        const visitor = new Visitor(`${product.url}/verify/${serviceIdentityToken}`);
        await visitor.post('/consent');
        if (person) await visitor.turnHead(person);
        await visitor.arrivesAt('done');
        return (await tenant.detail(transactionId)).finalDecision;
      };
      expect((await enrol(await tenant.identity('production'))).result.decision).toBe('approve');
      expect([await stepUp('c-1', 'a'), await stepUp('c-1', 'b'), await stepUp('c-2')]).toEqual([
        'ALLOW',
        'BLOCK',
        'REVIEW',
      ]);
      const callbacks = await receiver.callbacks(3);
      expect(callbacks.map(({ challengeStatus }) => challengeStatus).sort()).toEqual([
        'FAILED',
        'INCONCLUSIVE',
        'PASSED',
      ]);
    });
  });
});
