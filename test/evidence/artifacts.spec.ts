import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { EICAR } from '../../src/platform/scanner/eicar.js';
import { describeWithClamd, startClamd } from '../support/clamd.js';
import { eventually } from '../support/eventually.js';
import { complete, openSession, put, reaches, register, upload } from '../support/evidence.js';
import { hold, holdingTenant, openCase } from '../support/held.js';
import { kyc, verify } from '../support/identity.js';
import { describeWithMinio, startMinio } from '../support/minio.js';
import { useProduct } from '../support/product.js';

const blank = (width, height) =>
  sharp({ create: { width, height, channels: 3, background: 'white' } });
const IMAGE = await blank(64, 64).png().toBuffer();
const SUPPORTING = { artifact_type: 'supporting_document' };
const withText = (text) => Buffer.concat([IMAGE, Buffer.from(text)]);

let tenant;
let identity;
let session;

function useSession(product) {
  beforeEach(async () => {
    tenant = await product.register();
    identity = await tenant.identity();
    session = await openSession(identity, ['document_verification']);
  });
}

const jobsOf = async ({ id }) => (await identity.read(`/artifacts/${id}/jobs`)).data;
const fileOf = ({ id }) => tenant.get(`/identity/artifacts/${id}/file`);

/** What holds whichever storage is behind the target. */
function uploadPath(provider) {
  test(`a file goes to a ${provider} target, is checked and scanned, and can no longer change`, async () => {
    const details = {
      ...SUPPORTING,
      file_name: 'bill.png',
      mime_type: 'image/png',
      size_bytes: IMAGE.length,
    };
    const { artifact, upload: target } = await register(identity, session, IMAGE, details);
    expect([artifact, target]).toMatchObject([
      {
        verificationCaseId: session.verification_id,
        status: 'registered',
        uploadSessionStatus: 'pending_upload',
        scanStatus: 'pending',
      },
      { provider, method: 'PUT' },
    ]);
    expect((await complete(identity, artifact).expect(409)).body.code).toBe('upload_missing');
    expect(await put(target, IMAGE)).toBe(200);
    await complete(identity, artifact, { size_bytes: IMAGE.length }).expect(200);
    await complete(identity, artifact).expect(200);
    await reaches(identity, artifact, {
      status: 'processed',
      scanStatus: 'clean',
      uploadSessionStatus: 'completed',
    });
    expect(await jobsOf(artifact)).toMatchObject([
      { jobType: 'malware_scan', status: 'completed', engine: 'structural' },
    ]);

    expect(await put(target, withText('changed'))).toBeGreaterThanOrEqual(400);
    await identity.post(`/artifacts/${artifact.id}/refresh-upload-target`).expect(409);
    expect((await fileOf(artifact).expect(200)).body).toEqual(IMAGE);
    expect((await tenant.read('/orgs/audit-logs?action=evidence.viewed')).total).toBe(1);
  });
}

describe('on local storage', () => {
  const product = useProduct();
  useSession(product);
  uploadPath('local');

  test.each([
    ['digest_mismatch', IMAGE, withText('other'), {}],
    ['size_mismatch', IMAGE, IMAGE, { size_bytes: 5 }],
    [
      'wrong_file_type',
      Buffer.from('MZ\x90\0 a program'),
      undefined,
      { file_name: 'photo.jpg', mime_type: 'image/jpeg' },
    ],
    ['wrong_file_type', IMAGE, IMAGE, { mime_type: 'image/jpeg' }],
  ])('completion answers %s, and takes nothing', async (code, registered, sent, details) => {
    const { artifact, upload: target } = await register(identity, session, registered, details);
    await put(target, sent ?? registered);
    expect((await complete(identity, artifact).expect(400)).body.code).toBe(code);
    expect([(await reaches(identity, artifact, {})).status, await jobsOf(artifact)]).toEqual([
      'registered',
      [],
    ]);
  });

  test('an expired target is refused, and a refreshed one works', async () => {
    const { url } = await product.startInstance({ UPLOAD_TARGET_SECONDS: '1' });
    const { artifact, upload: target } = await register(
      Object.assign(await tenant.identity(), { url }),
      session,
      IMAGE,
      SUPPORTING,
    );
    await reaches(identity, artifact, { uploadSessionStatus: 'expired' });
    expect(await put(target, IMAGE)).toBe(403);
    const { body } = await identity
      .post(`/artifacts/${artifact.id}/refresh-upload-target`)
      .expect(200);
    expect([body.artifact.uploadSessionStatus, await put(body.upload, IMAGE)]).toEqual([
      'pending_upload',
      200,
    ]);
    await complete(identity, artifact).expect(200);
  });

  test('a repeated registration makes one artifact', async () => {
    const send = () =>
      identity.post(
        `/verifications/${session.verification_id}/artifacts`,
        { ...SUPPORTING, sha256_digest: 'a'.repeat(64) },
        { key: 'k' },
      );
    const [first, second] = await Promise.all([send(), send()]);
    expect(second.body).toEqual(first.body);
    expect((await identity.read(`/sessions/${session.session_id}`)).summary.artifact_count).toBe(1);
  });

  test('an infected file is quarantined, and never analysed, submitted or served', async () => {
    const artifact = await upload(identity, session, withText(EICAR));
    await reaches(identity, artifact, { status: 'quarantined', scanStatus: 'infected' });
    expect((await jobsOf(artifact)).map(({ jobType }) => jobType)).toEqual(['malware_scan']);
    const document = { document_type: 'passport', country_code: 'NG', artifact_id: artifact.id };
    await identity
      .post(`/verifications/${session.verification_id}/documents`, document)
      .expect(409);
    await identity
      .post('/verifications/kyc', kyc(['selfie'], { selfie_image: artifact.id }))
      .expect(400);
    await fileOf(artifact).expect(409);
  });

  test('a bomb, a broken image and a broken PDF each say what is wrong, and work goes on', async () => {
    const files = [
      [await blank(9000, 9000).png().toBuffer(), 'document_image', /megapixels/],
      [IMAGE.subarray(0, 70), 'document_image', /damaged|corrupt/],
      [Buffer.from('%PDF-1.7\nnot really'), 'document_pdf', /damaged|corrupt/],
    ];
    for (const [bytes, artifact_type, problem] of files) {
      const artifact = await upload(identity, session, bytes, { artifact_type });
      await reaches(identity, artifact, {
        status: 'unreadable',
        problem: expect.stringMatching(problem),
      });
    }
  });

  test('a document must name an upload of its own verification, and with none reads nothing', async () => {
    const submit = (artifact_id) =>
      identity.post(`/verifications/${session.verification_id}/documents`, {
        document_type: 'passport',
        country_code: 'NG',
        artifact_id,
      });
    await submit(
      (await upload(identity, await openSession(identity, ['selfie']), IMAGE, SUPPORTING)).id,
    ).expect(400);
    await submit((await register(identity, session, IMAGE)).artifact.id).expect(409);
    expect((await submit(undefined).expect(201)).body).toMatchObject({
      document: { status: 'received', processingStatus: 'pending' },
      job: { status: 'pending' },
    });
    await eventually(async () =>
      expect(
        (await identity.read(`/verifications/${session.verification_id}/documents`)).data,
      ).toMatchObject([{ status: 'unusable' }]),
    );
    expect((await identity.read(`/sessions/${session.session_id}`)).next_actions).toEqual([
      'submit_document',
    ]);
  });

  test('a session whose evidence never comes expires', async () => {
    const brief = await openSession(
      identity,
      ['liveness'],
      {},
      { session_expires_at: new Date(Date.now() + 3000).toISOString() },
    );
    await eventually(async () =>
      expect(await identity.read(`/sessions/${brief.session_id}`)).toMatchObject({
        status: 'expired',
        next_actions: [],
      }),
    );
    expect((await identity.read(`/verifications/${brief.verification_id}`)).result).toMatchObject({
      decision: 'review',
      checks: [{ coverage_gap: { type: 'expired' } }],
    });
    await identity
      .post(`/verifications/${brief.verification_id}/artifacts`, {
        ...SUPPORTING,
        sha256_digest: 'a'.repeat(64),
      })
      .expect(409);
  });

  describe('retention', () => {
    const soon = () => ({
      ...SUPPORTING,
      retention_until: new Date(Date.now() + 2000).toISOString(),
    });
    const isOnDisk = ({ id }) =>
      fs.existsSync(path.join(product.settings.DATA_DIR, 'files', tenant.organizationId, id));

    /** Makes it two days old and due, and waits until that has been looked at. */
    async function age({ id }) {
      const aged =
        "created_at = now() - interval '2 days', retention_until = now() - interval '1 day'";
      await product.sql(`UPDATE artifacts SET ${aged}, review_at = now() WHERE id = $1`, [id]);
      while (
        (await product.sql('SELECT 1 FROM artifacts WHERE id = $1 AND review_at <= now()', [id]))
          .length > 0
      )
        await sleep(200);
    }

    test('deletes sandbox evidence when it was asked to', async () => {
      const artifact = await upload(identity, session, IMAGE, soon());
      await reaches(identity, artifact, { status: 'deleted' });
      await eventually(() => expect(isOnDisk(artifact)).toBe(false));
      await fileOf(artifact).expect(409);
    });

    test("keeps production evidence for the organization's period, and while a case is open", async () => {
      tenant = await holdingTenant(product);
      identity = await tenant.identity('production');
      const verification = await verify(identity, kyc(['bvn'], {}, { external_ref: 'c-1' }));
      await tenant
        .post(`/identity/verifications/${verification.verification_id}/decision`, {
          decision: 'approve',
          reason: 'Known',
        })
        .expect(200);
      const artifact = await upload(identity, verification, IMAGE, soon());
      expect(new Date(artifact.retentionUntil).getFullYear()).toBeGreaterThanOrEqual(
        new Date().getFullYear() + 5,
      );
      await age(artifact);
      expect(isOnDisk(artifact)).toBe(true);

      await tenant.patch('/orgs/settings', { evidenceRetentionDays: 1 }).expect(200);
      const casePath = await openCase(tenant, await hold(tenant, { senderId: 'c-1' }));
      await age(artifact);
      expect(isOnDisk(artifact)).toBe(true);
      await tenant.patch(casePath, { status: 'RESOLVED' }).expect(200);
      await age(artifact);
      expect(isOnDisk(artifact)).toBe(false);
    });
  });
});

describeWithMinio('on a real S3 server', () => {
  let minio;
  const product = useProduct({ settings: async () => (minio = await startMinio()).settings });
  afterAll(() => minio.stop());
  useSession(product);
  uploadPath('s3');
});

describeWithClamd('with a real clamd', () => {
  let clamd;
  const product = useProduct({ settings: async () => (clamd = await startClamd()).settings });
  afterAll(() => clamd.stop());
  useSession(product);

  test('a file with a known signature is quarantined, and the job names the engine', async () => {
    const artifact = await upload(identity, session, withText(clamd.MARKER), SUPPORTING);
    await reaches(identity, artifact, { scanStatus: 'infected' });
    expect(await jobsOf(artifact)).toMatchObject([{ engine: 'clamd' }]);
  });

  test('while it is down nothing is clean or passes, and the scan is made up for', async () => {
    await clamd.stop();
    const artifact = await upload(identity, session, IMAGE, SUPPORTING);
    await reaches(identity, artifact, { scanStatus: 'error' });
    await fileOf(artifact).expect(409);
    const direct = await verify(
      identity,
      kyc(['selfie'], { selfie_image: IMAGE.toString('base64') }),
    );
    expect(direct.result.checks).toMatchObject([{ status: 'unavailable' }]);
    await clamd.start();
    await reaches(identity, artifact, { scanStatus: 'clean' });
  });
});
