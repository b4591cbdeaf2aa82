import { setTimeout as sleep } from 'node:timers/promises';
import { addMember } from '../support/accounts.js';
import { hold, holdingTenant, openCase } from '../support/held.js';
import { at, party, payment, ruleIds } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { ALLOW_LOOPBACK, receiverFor, settledDeliveries } from '../support/receiver.js';

const product = useProduct({ instances: 2, settings: ALLOW_LOOPBACK });
let tenant;
let receiver;
beforeEach(async () => {
  tenant = await holdingTenant(product);
  receiver = await receiverFor(tenant);
});

test.each([
  [{ status: 'FALSE_POSITIVE' }, 'approved', 'ALLOW'],
  [{ status: 'RESOLVED' }, 'rejected', 'BLOCK'],
  [{ status: 'RESOLVED', paymentDecision: 'ALLOW' }, 'approved', 'ALLOW'],
])(
  'closing with %j calls back %s, signed over the UTF-8 bytes',
  async (change, status, decision) => {
    const held = await hold(tenant, { id: '₦-1', senderId: 'Ọláyínká' });
    const { body } = await tenant
      .patch(held.path, { ...change, outcomeReason: 'Suspected laundering' })
      .expect(200);
    expect(body.data).toMatchObject({
      status: change.status,
      decision: 'REVIEW',
      finalDecision: decision,
      dueAt: null,
    });
    expect(await receiver.callbacks(1)).toEqual([
      {
        ...{
          event_type: 'transaction.review_outcome',
          status,
          decision,
          transactionId: held.transactionId,
        },
        ...{
          transactionReference: '₦-1',
          customerId: 'Ọláyínká',
          description: expect.stringMatching(/^The payment m/),
        },
        ...{ callback_reference: expect.any(String), sent_at: expect.stringMatching(/Z$/) },
      },
    ]);
    expect(await tenant.detail(held.transactionId)).toMatchObject({
      decision: 'REVIEW',
      finalDecision: decision,
    });
    expect((await tenant.decide(held.body)).decision).toBe('REVIEW');
  },
);

test('two analysts deciding at once give one outcome and one callback reference', async () => {
  const other = Object.assign(await addMember(tenant, 'ANALYST'), { url: product.servers[1].url });
  for (let round = 1; round <= 5; round++) {
    const held = await hold(tenant);
    const second =
      round % 2 ? { status: 'FALSE_POSITIVE' } : { status: 'RESOLVED', paymentDecision: 'ALLOW' };
    const responses = await Promise.all([
      tenant.patch(held.path, { status: 'RESOLVED' }),
      other.patch(held.path, second),
    ]);
    expect(responses.map(({ status }) => status).sort()).toEqual([200, 409]);
    const { finalDecision } = responses.find(({ status }) => status === 200).body.data;
    expect((await receiver.callbacks(round)).at(-1).decision).toBe(finalDecision);
  }
  expect(await settledDeliveries(product, tenant)).toHaveLength(5);
});

test('reopening sends no second outcome, and a payment that was not held sends none', async () => {
  const [held, allowed] = [await hold(tenant), await hold(tenant, { channel: 'WEB', amount: 6e6 })];
  for (const status of ['FALSE_POSITIVE', 'OPEN', 'RESOLVED'])
    await tenant.patch(held.path, { status }).expect(200);
  await tenant.patch(allowed.path, { status: 'RESOLVED' }).expect(200);
  expect((await tenant.detail(held.transactionId)).finalDecision).toBe('ALLOW');
  expect((await tenant.detail(allowed.transactionId)).finalDecision).toBe('ALLOW');
  expect(await settledDeliveries(product, tenant)).toHaveLength(1);
});

test('closing a case settles each of its held payments', async () => {
  const held = [await hold(tenant, { senderId: 'c' }), await hold(tenant, { senderId: 'c' })];
  const path = await openCase(tenant, held[0]);
  expect(await openCase(tenant, held[1])).toBe(path);
  await tenant.patch(path, { status: 'FALSE_POSITIVE', paymentDecision: 'BLOCK' }).expect(400);
  expect(
    (await tenant.patch(path, { status: 'RESOLVED' }).expect(200)).body.data.heldPayments,
  ).toBe(0);
  expect((await receiver.callbacks(2)).map(({ decision }) => decision)).toEqual(['BLOCK', 'BLOCK']);
});

test.each([
  ['FALSE_POSITIVE', []],
  ['RESOLVED', ['new_device']],
])('after %s on one instance, the device fires %j on another', async (status, expected) => {
  const sender = party();
  const from = (deviceId, second) => ({ sender, device: { deviceId }, timestamp: at(second) });
  await tenant.decide(payment(from('old', 0)));
  const held = await hold(tenant, from('new', 1));
  const elsewhere = Object.assign(await addMember(tenant, 'ANALYST'), {
    url: product.servers[1].url,
  });
  await elsewhere.patch(held.path, { status }).expect(200);
  expect(ruleIds(await tenant.decide(payment(from('new', 2))))).toEqual(expected);
});

test('a case is not closed over a payment that joined it unseen, nor said to be closed the other way', async () => {
  await tenant.patch('/orgs/case-creation-policy', { autoCreateCases: true }).expect(200);
  const path = await openCase(tenant, await hold(tenant, { senderId: 'c' }));
  await hold(tenant, { senderId: 'c' });
  const refusal = async (change) => (await tenant.patch(path, change).expect(409)).body.code;
  expect(await refusal({ status: 'FALSE_POSITIVE', expectedLinkedAlerts: 1 })).toBe('case_changed');
  await tenant.patch(path, { status: 'RESOLVED', expectedLinkedAlerts: 2 }).expect(200);
  expect(await refusal({ status: 'RESOLVED', paymentDecision: 'ALLOW' })).toBe('already_settled');
});

test('screening before a release keeps a hit that was added while it waited for the lock', async () => {
  const held = await hold(tenant);
  const entry = { type: 'ACCOUNT', value: held.body.receiver.accountNumber, action: 'REVIEW' };
  await tenant.post('/screening/own-entries', { ...entry, reason: 'Mule' }).expect(201);
  const rival = product.sql(`DO $$ BEGIN
    PERFORM FROM tenant_sequences WHERE organization_id = '${tenant.organizationId}' FOR UPDATE;
    UPDATE alerts SET watchlist_hits = '[{"repeatKey": "rival"}]' WHERE id = '${held.alert.id}';
    PERFORM pg_sleep(1.5);
  END $$`);
  await sleep(500);
  const { body } = await tenant.patch(held.path, { status: 'FALSE_POSITIVE' }).expect(409);
  await rival;
  expect(body.code).toBe('new_watchlist_hit');
  const [{ hits }] = await product.sql('SELECT watchlist_hits AS hits FROM alerts WHERE id = $1', [
    held.alert.id,
  ]);
  expect(hits).toMatchObject([{ matchType: 'ACCOUNT' }, { repeatKey: 'rival' }]);
});
