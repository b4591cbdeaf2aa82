import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import request from 'supertest';
import { eventually } from '../support/eventually.js';
import { hold, holdingTenant } from '../support/held.js';
import { useProduct } from '../support/product.js';
import { ALLOW_LOOPBACK, receiverFor, settledDeliveries } from '../support/receiver.js';

const product = useProduct({ instances: 2, settings: ALLOW_LOOPBACK });
let tenant;
let receiver;
beforeEach(async () => {
  tenant = await holdingTenant(product, 'CHALLENGE');
  receiver = await receiverFor(tenant);
  await setPolicy({ enabled: true });
});

const setPolicy = (policy) => tenant.patch('/orgs/challenge-policy', policy).expect(200);
const CANCELLED = { status: 'CANCELLED', failureClassification: 'CUSTOMER_ABANDONED' };

function report(
  { challenge },
  details,
  { key = randomUUID(), apiKey = tenant.apiKey, url = product.url } = {},
) {
  const isProgress = ['IN_PROGRESS', 'CANCELLED'].includes(details.status);
  const time = '2026-01-01T00:00:00Z';
  return request(url)
    .post(`/api/v1/transactions/${isProgress ? 'challenge-events' : 'resolve-challenge'}`)
    .set({ 'x-api-key': apiKey, 'idempotency-key': key })
    .send({
      ...{ challengeId: challenge.id, challengeSecret: challenge.resolutionSecret },
      ...{ provider: 'acme', verificationReference: 'v-1' },
      ...(isProgress ? { occurredAt: time } : { completedAt: time, completedChecks: ['liveness'] }),
      ...details,
    });
}

test('a challenge comes with the decision and its replay, and its secret is stored and shown nowhere else', async () => {
  const { body, alert, path, ...evaluation } = await hold(tenant);
  expect(evaluation).toMatchObject({
    decision: 'CHALLENGE',
    challengeType: 'LIVENESS_CHECK',
    serviceIdentityToken: expect.any(String),
  });
  expect(Date.parse(evaluation.challenge.expiresAt) - Date.parse(evaluation.evaluatedAt)).toBe(
    900_000,
  );
  expect(await tenant.decide(body, { key: body.id, url: product.servers[1].url })).toEqual(
    evaluation,
  );
  expect((await tenant.patch(path, { status: 'FALSE_POSITIVE' }).expect(409)).body.code).toBe(
    'challenge_pending',
  );
  await report(evaluation, { status: 'PASSED' }).expect(200);
  const seen = JSON.stringify([alert, await tenant.detail(body.id)]) + (await product.dump());
  expect(seen).not.toContain(evaluation.challenge.resolutionSecret);
});

test.each([
  [{ status: 'PASSED' }, 'BLOCK', 'ALLOW'],
  [{ status: 'FAILED' }, 'REVIEW', 'BLOCK'],
  [{ status: 'INCONCLUSIVE' }, 'BLOCK', 'BLOCK'],
  [{ status: 'INCONCLUSIVE' }, 'REVIEW', 'REVIEW'],
  [CANCELLED, 'BLOCK', 'BLOCK'],
])('%j, failing closed to %s, gives %s', async (details, failClosedDecision, decision) => {
  await setPolicy({ failClosedDecision });
  const held = await hold(tenant);
  const ids = { challengeId: held.challenge.id, transactionId: held.transactionId };
  const { body } = await report(held, details).expect(200);
  expect(body).toMatchObject({
    ...ids,
    success: true,
    status: details.status,
    decision,
    idempotent: false,
  });
  expect(await tenant.read('/alerts?held=true')).toHaveLength(decision === 'REVIEW' ? 1 : 0);
  expect(await receiver.callbacks(1)).toMatchObject([
    {
      ...ids,
      event_type: 'transaction.challenge.resolved',
      challengeStatus: details.status,
      decision,
      outcomeSource: 'CUSTOMER_ATTESTED',
    },
  ]);
  expect((await tenant.detail(held.transactionId)).finalDecision).toBe(decision);
  expect((await tenant.read('/cases')).total).toBe(details === CANCELLED ? 1 : 0);
});

test('one that nobody answers expires, with a callback', async () => {
  await setPolicy({ expiresInSeconds: 1 });
  const held = await hold(tenant);
  expect(await receiver.callbacks(1)).toMatchObject([
    { challengeStatus: 'INCONCLUSIVE', decision: 'BLOCK', failureClassification: 'EXPIRED' },
  ]);
  expect((await report(held, { status: 'PASSED' }).expect(409)).body.code).toBe(
    'challenge_expired',
  );
});

test.each([
  ['FALSE_POSITIVE', 'ALLOW', 'APPROVED'],
  ['RESOLVED', 'BLOCK', 'REJECTED'],
])(
  'with approval required, a pass is REVIEW, and %s then calls back %s',
  async (status, decision, analystApprovalStatus) => {
    await setPolicy({ analystApprovalRequired: true });
    const held = await hold(tenant);
    const waiting = {
      decision: 'REVIEW',
      postVerificationDecision: 'ALLOW',
      analystApprovalStatus: 'PENDING',
    };
    expect((await report(held, { status: 'PASSED' }).expect(200)).body).toMatchObject(waiting);
    await tenant.patch(held.path, { status }).expect(200);
    const [first, second] = await receiver.callbacks(2);
    expect(first).toMatchObject({
      ...waiting,
      analystApprovalRequired: true,
      completedChecks: ['liveness'],
    });
    expect(second).toMatchObject({ decision, analystApprovalStatus, outcomeSource: 'ANALYST' });
    expect(second.callback_reference).not.toBe(first.callback_reference);
  },
);

test("a pass is judged by today's controls, counting the payment once", async () => {
  const [once, listed] = [await hold(tenant), await hold(tenant, { senderId: 'listed' })];
  await tenant.activateRule({
    velocityCheck: { field: 'sender.accountNumber', windowSeconds: 600, maxCount: 1 },
  });
  await tenant.activateRule({
    conditions: [{ field: 'senderId', operator: 'eq', value: 'listed' }],
  });
  expect((await report(once, { status: 'PASSED' }).expect(200)).body.decision).toBe('ALLOW');
  expect((await report(listed, { status: 'PASSED' }).expect(200)).body).toMatchObject({
    decision: 'BLOCK',
    postVerificationDecision: 'BLOCK',
  });
  expect((await tenant.read(listed.path)).data.narrative).toMatch(
    /ended as PASSED, which gave BLOCK.*senderId is listed/,
  );
});

test('a report needs the tenant, the secret and the same reference, and a repeat changes nothing', async () => {
  const held = await hold(tenant);
  const passed = { status: 'PASSED' };
  await report(held, passed, { apiKey: (await product.register()).apiKey }).expect(404);
  await report(held, { ...passed, challengeId: 'nonsense' }).expect(404);
  await report(held, { ...passed, challengeSecret: held.serviceIdentityToken }).expect(403);
  await report(held, { status: 'CANCELLED' }).expect(400);
  expect((await report(held, { status: 'IN_PROGRESS' }).expect(200)).body.decision).toBe(
    'CHALLENGE',
  );
  await report(held, { ...passed, verificationReference: 'v-2' }).expect(409);

  const { body } = await report(held, passed, { key: 'k' }).expect(200);
  await report(held, passed, { key: 'k' })
    .expect('Idempotent-Replayed', 'true')
    .expect(200, { ...body, idempotent: true });
  await report(held, passed).expect(200, { ...body, idempotent: true });
  await report(held, { status: 'FAILED' }, { key: 'k' }).expect(422);
  await report(held, { status: 'FAILED' }).expect(409);
  expect(await settledDeliveries(product, tenant)).toHaveLength(1);
});

test('resolve, cancel and expiry racing give one outcome and one callback reference', async () => {
  await setPolicy({ expiresInSeconds: 2 });
  const race = async (leadMs) => {
    const held = await hold(tenant);
    await sleep(Date.parse(held.challenge.expiresAt) - Date.now() - leadMs);
    const responses = await Promise.all([
      report(held, { status: 'PASSED' }),
      report(held, CANCELLED, product.servers[1]),
    ]);
    expect(
      responses
        .map(({ status }) => status)
        .sort()
        .join(),
    ).toMatch(/^(200|409),409$/);
    return [held.transactionId, responses[0].status === 200 ? 'ALLOW' : 'BLOCK'];
  };
  const outcomes = await Promise.all([1500, 400, 100, 30, 0, -100].map(race));
  const callbacks = await receiver.callbacks(outcomes.length);
  expect(callbacks.map(({ transactionId, decision }) => [transactionId, decision]).sort()).toEqual(
    outcomes.sort(),
  );
  expect(await settledDeliveries(product, tenant)).toHaveLength(outcomes.length);
});

test('an interim callback that keeps failing does not hold back the outcome', async () => {
  await setPolicy({ analystApprovalRequired: true });
  receiver.respond = (response) =>
    response.writeHead(receiver.requests.at(-1).bytes.includes('"pending"') ? 500 : 200).end();
  const held = await hold(tenant);
  await report(held, { status: 'PASSED' }).expect(200);
  await receiver.callbacks(2);
  await tenant.patch(held.path, { status: 'FALSE_POSITIVE' }).expect(200);
  const statuses = async () =>
    (await settledDeliveries(product, tenant)).map(({ status }) => status);
  await eventually(async () => expect(await statuses()).toEqual(['DELIVERED', 'FAILED']));
});
