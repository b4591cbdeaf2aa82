import { at, party, payment, ruleIds, times } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const product = useProduct({ instances: 2 });
let tenant;
beforeEach(async () => (tenant = await product.register()));

const total = async () => (await tenant.read('/transactions')).total;

describe('idempotency', () => {
  test('a resend after a lost response gets the first answer, and counts once', async () => {
    const body = payment({ amount: 6_000_000 });
    const first = await tenant.submit(body, { key: 'k' }).expect(200);
    await tenant.activateRule({ conditions: [{ field: 'amount', operator: 'gt', value: 0 }] });
    const reordered = Object.fromEntries(Object.entries(body).reverse());
    const again = await tenant
      .submit(reordered, { key: 'k', url: product.servers[1].url })
      .expect(200);

    expect(again.text).toBe(first.text);
    expect([first, again].map(({ headers }) => headers['idempotent-replayed'])).toEqual([
      undefined,
      'true',
    ]);
    expect(await total()).toBe(1);
    expect(await tenant.read('/alerts')).toHaveLength(1);
  });

  test('the same key with another body is 422, never the other response', async () => {
    const body = payment({ sender: party('1', { bvn: '22200000001' }) });
    await tenant.decide(body, { key: 'k' });
    for (const change of [
      { id: 'other' },
      { amount: 2 },
      { sender: party('1', { bvn: '22200000002' }) },
    ]) {
      const response = await tenant.submit({ ...body, ...change }, { key: 'k' }).expect(422);
      expect(response.body.code).toBe('idempotency_key_reused');
    }
    expect(await total()).toBe(1);
  });

  test('concurrent repeats on two instances do the work once', async () => {
    const body = payment();
    const send = (index) =>
      tenant.submit(body, { key: 'k', url: product.servers[index % 2].url }).expect(200);
    const responses = await Promise.all(times(20, send));
    expect(new Set(responses.map(({ text }) => text)).size).toBe(1);
    expect(responses.filter(({ headers }) => !headers['idempotent-replayed'])).toHaveLength(1);
    expect(await total()).toBe(1);
  });

  test('a refused request is not remembered', async () => {
    const body = payment();
    await tenant.decide(body);
    await tenant.submit(payment({ amount: -1 }), { key: 'k' }).expect(400);
    await tenant.submit({ ...body, amount: 5 }, { key: 'k' }).expect(409);
    await tenant.submit(payment(), { key: 'k' }).expect(200);
  });

  test('keys and ids belong to one tenant', async () => {
    const ours = await tenant.decide(payment({ id: 'same' }), { key: 'k' });
    const theirs = await (await product.register()).decide(payment({ id: 'same' }), { key: 'k' });
    expect(theirs.transactionId).not.toBe(ours.transactionId);
  });
});

describe('a known id', () => {
  test('under a new key returns the first decision and counts once', async () => {
    const velocityCheck = { field: 'sender.account', windowSeconds: 60, maxCount: 2 };
    await tenant.activateRule({ velocityCheck });
    const body = payment();
    const [first, ...repeats] = await tenant.decideInTurn([
      body,
      body,
      { ...body, lifecycleStatus: 'COMPLETED' },
    ]);
    expect(repeats).toEqual([first, first]);
    expect((await tenant.decide({ ...body, id: 'second' })).decision).toBe('ALLOW');
    expect((await tenant.decide({ ...body, id: 'third' })).decision).toBe('BLOCK');
  });

  test.each([
    { amount: 999 },
    { amount: 999, lifecycleStatus: 'COMPLETED' },
    { amount: 1001, lifecycleStatus: 'REFUNDED' },
    { currency: 'USD' },
    { receiver: party('elsewhere') },
    { sender: party('1', { bankCode: '044' }) },
    { senderId: 'someone else' },
  ])('with %j is a conflict', async (change) => {
    const body = payment({ sender: party('1'), senderId: 'cus-1' });
    await tenant.decide(body);
    expect((await tenant.submit({ ...body, ...change }).expect(409)).body.code).toBe(
      'transaction_conflict',
    );
  });

  test.each([[[0, 1, 2]], [[2, 1, 0]], [[1, 2, 0]], [[2, 0, 1]]])(
    'takes updates in the order %j',
    async (order) => {
      const body = payment();
      const messages = [
        { ...body, lifecycleStatus: 'PENDING', eventSequence: 1 },
        { ...body, lifecycleStatus: 'COMPLETED', eventSequence: 2, timestamp: at(5) },
        { ...body, lifecycleStatus: 'REFUNDED', eventSequence: 3, timestamp: at(60), amount: 400 },
      ];
      await tenant.decideInTurn([...order, ...order].map((index) => messages[index]));
      const detail = await tenant.detail(body.id);
      expect(detail).toMatchObject({ lifecycleStatus: 'REFUNDED', amount: 1000, baseAmount: 1000 });
      expect(detail.lifecycle.map((entry) => entry.eventSequence - 1)).toEqual(order);
      expect(await total()).toBe(1);
    },
  );

  test('takes the payment itself, with no status, after its partial refund', async () => {
    const body = payment();
    await tenant.decideInTurn([{ ...body, amount: 100, lifecycleStatus: 'REFUNDED' }, body]);
    await tenant.submit({ ...body, amount: 700 }).expect(409);
    expect(await tenant.detail(body.id)).toMatchObject({
      amount: 1000,
      lifecycleStatus: 'REFUNDED',
    });
  });

  test('takes its first message and its updates at the same moment', async () => {
    const body = payment();
    const statuses = ['INITIATED', 'COMPLETED', 'PENDING', 'AUTHORIZED'];
    await Promise.all(
      statuses.map((lifecycleStatus) => tenant.decide({ ...body, lifecycleStatus })),
    );
    const { lifecycleStatus, lifecycle } = await tenant.detail(body.id);
    expect([lifecycleStatus, lifecycle.length]).toEqual(['COMPLETED', 4]);
  });

  test("charged back on one instance stops vouching for its device on another's cache", async () => {
    const sender = party();
    const from = (deviceId, second) =>
      payment({ sender, device: { deviceId }, timestamp: at(second) });
    const stolen = from('thief', 1);
    await tenant.decideInTurn([from('own', 0), stolen]);
    await tenant.decide(
      { ...stolen, lifecycleStatus: 'CHARGEBACK' },
      { url: product.servers[1].url },
    );
    expect(ruleIds(await tenant.decide(from('thief', 2)))).toEqual(['new_device']);
    expect(ruleIds(await tenant.decide(from('thief', 3)))).toEqual([]);
  });

  test('charged back elsewhere stops vouching where its timeline has left memory and it has not', async () => {
    const small = await product.startInstance({ HISTORY_CACHE_EVENTS: '100' });
    const sender = party();
    const from = (deviceId, second) =>
      payment({ sender, device: { deviceId }, timestamp: at(second) });
    const stolen = from('thief', 1);
    for (const body of [from('own', 0), stolen, ...times(10, () => payment())]) {
      await tenant.decide(body, small);
    }
    await tenant.decide({ ...stolen, lifecycleStatus: 'CHARGEBACK' });
    expect(ruleIds(await tenant.decide(from('thief', 2), small))).toEqual(['new_device']);
  });
});
