import 'reflect-metadata';
import { reuseSignal } from '../../src/artifacts/documents/reuse-signal.js';
import { DatabaseAddress } from '../../src/platform/database/database-address.js';
import { Database } from '../../src/platform/database/database.js';
import { openSession } from '../support/evidence.js';
import { describeOnPostgres, useProduct } from '../support/product.js';

const NUMBER = 'the index of one document number';

// Documents are stored as already read, since reading so many would take minutes.
describeOnPostgres('a document that others have shown', () => {
  const product = useProduct();
  let database;
  let sandbox;
  beforeAll(() => {
    const address = new DatabaseAddress(product.settings.DATABASE_URL, 'external');
    database = new Database(address, { databasePoolSize: 2 }, { warn: () => {} });
  });
  beforeEach(async () => (sandbox = await (await product.register()).identity()));
  afterAll(() => database.onApplicationShutdown());

  async function show({ individual = {}, external_ref = undefined, times = 1 } = {}) {
    const checks = ['document_verification'];
    const session = await openSession(sandbox, checks, individual, { external_ref });
    const verification = await database.prisma.verification.findFirstOrThrow({
      where: { id: session.verification_id },
      include: { subject: true },
    });
    const { organizationId, id: verificationId, subjectId } = verification;
    const read = { side: 'front', status: 'accepted', readNumber: NUMBER };
    await database.prisma.identityDocument.createMany({
      data: Array.from({ length: times }, (_, index) => ({
        organizationId,
        verificationId,
        id: `${verificationId}-${index}`,
        ...read,
      })),
    });
    const artifact = { organizationId, sha256: '0'.repeat(64), verification };
    const signal = await database.transaction((tx) => reuseSignal(tx, artifact, NUMBER));
    return { subjectId, ...signal };
  }

  test.each([
    ['another name', { individual: { last_name: 'Okafor' } }],
    ['a reference', { external_ref: 'c-1' }],
    ['a BVN', { individual: { bvn: '22222222222' } }],
  ])("fails for someone with %s, among many of a namesake's", async (_, who) => {
    expect((await show({ times: 200 })).status).toBe('passed');
    expect((await show({ times: 200 })).status).toBe('unchecked');
    const stranger = await show(who);
    expect(stranger.status).toBe('failed');
    expect(await show()).toMatchObject({
      status: 'failed',
      detail: expect.stringContaining(stranger.subjectId),
    });
  });
});
