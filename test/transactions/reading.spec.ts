import request from 'supertest';
import { at, DAY, party, payment, times } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const product = useProduct();
let tenant;
beforeEach(async () => (tenant = await product.register()));

const externalIds = async (query) =>
  (await tenant.read(`/transactions?${query}`)).data.map((item) => item.externalId);

test('the list is newest first, stable and bounded', async () => {
  await tenant.decideInTurn(
    [2, 0, 1, 1].map((second, index) => payment({ id: `p${index}`, timestamp: at(second) })),
  );
  expect(await externalIds('pageSize=3')).toEqual(['p0', 'p3', 'p2']);
  expect(await externalIds('pageSize=3&page=2')).toEqual(['p1']);
  expect(await tenant.read('/transactions')).toMatchObject({ page: 1, pageSize: 50, total: 4 });
  expect((await tenant.read('/transactions?pageSize=5000')).pageSize).toBe(200);
});

test.each([
  'page=0',
  'page=x',
  'page=1&page=2',
  'pageSize=-1',
  'page=99999999999',
  'search=%00',
  'colour=red',
])('the query %s is refused', async (query) => {
  expect((await tenant.get(`/transactions?${query}`).expect(400)).body.code).toBe(
    'validation_failed',
  );
});

test('the list can be searched and filtered', async () => {
  await tenant.activateRule({ conditions: [{ field: 'amount', operator: 'eq', value: 7 }] });
  await tenant.decideInTurn([
    payment({
      id: 'a',
      sender: party('1', { name: 'Ọláyínká 100%' }),
      channel: 'card',
      senderId: 'cus-1',
    }),
    payment({ id: 'b', amount: 7, timestamp: at(10) }),
  ]);
  for (const query of [
    'search=OLAYINKA',
    'search=%25',
    'channel=CARD',
    'customerId=cus-1',
    `to=${at(0)}`,
  ]) {
    expect(await externalIds(query)).toEqual(['a']);
  }
  for (const query of ['decision=BLOCK', `from=${at(10)}`])
    expect(await externalIds(query)).toEqual(['b']);
});

test('one transaction is read by either id, with a login or the key, by its tenant alone', async () => {
  const ruleId = await tenant.activateRule({
    conditions: [{ field: 'baseAmount', operator: 'gt', value: 5 }],
  });
  const { transactionId } = await tenant.decide(payment({ id: 'ours/1' }));
  await tenant.delete(`/rules/${ruleId}`).expect(200);
  const byKey = request(product.url)
    .get('/api/v1/transactions/ours%2F1')
    .set('x-api-key', tenant.apiKey);
  const detail = await tenant.detail(transactionId);

  expect((await byKey.expect(200)).body.data).toEqual(detail);
  expect(detail).toMatchObject({
    ...{ decision: 'BLOCK', finalDecision: 'BLOCK', ruleVersions: [{ ruleId, version: 1 }] },
    ...{ facts: { baseAmount: '1000.00' }, alert: { status: 'OPEN', assignedTo: null } },
  });
  const stranger = await product.register();
  await stranger.get(`/transactions/${transactionId}`).expect(404);
  await stranger.get(`/transactions/${transactionId}/related-activity`).expect(404);
  await tenant.get('/transactions/%00').expect(400);
  await tenant.get('/transactions/%FF').expect(400);
});

test('related activity says how each payment is related', async () => {
  const [sender, receiver, device] = [party(), party(), { deviceId: 'd' }];
  await tenant.decideInTurn([
    payment({ id: 'refund', originalTransactionId: 'anchor', timestamp: at(4) }),
    payment({ id: 'anchor', sender, receiver, device }),
    payment({ id: 'onward', sender: receiver, timestamp: at(3) }),
    payment({ id: 'again', sender, device, timestamp: at(2) }),
    payment({ id: 'funding', receiver: sender, timestamp: at(-1) }),
    payment({ id: 'too old', sender, timestamp: at(-31 * DAY) }),
    payment({ id: 'unrelated' }),
  ]);
  const related = async (id) =>
    (await tenant.read(`/transactions/${id}/related-activity`)).data.map((item) => [
      item.externalId,
      ...item.relations,
    ]);
  expect(await related('anchor')).toEqual([
    ['refund', 'follow_up'],
    ['onward', 'sent_by_receiver'],
    ['again', 'same_device', 'sent_by_sender'],
    ['funding', 'received_by_sender'],
  ]);
  expect(await related('refund')).toEqual([['anchor', 'original']]);
});

test('stats cover 30 days, and never add amounts that have no rate', async () => {
  expect(await tenant.read('/transactions/stats')).toMatchObject({
    totalTransactions: 0,
    fraudPrevented: 0,
    flagRate: '0.0%',
  });
  await tenant.patch('/orgs/settings', { fxRates: { USD: 1500 } }).expect(200);
  await tenant.activateRule({ conditions: [{ field: 'channel', operator: 'eq', value: 'ATM' }] });
  await tenant.decideInTurn([
    ...times(4, () => payment()),
    ...[0.1, 0.2].map((amount) => payment({ channel: 'ATM', amount })),
    ...['USD', 'GHS'].map((currency) => payment({ channel: 'ATM', amount: 2, currency })),
    payment({ channel: 'ATM', timestamp: at(-11 * DAY) }),
  ]);
  expect(await tenant.read('/transactions/stats')).toMatchObject({
    ...{ totalTransactions: 8, flagRate: '50.0%', fraudPrevented: 3000.3, currency: 'NGN' },
    ...{ blockedTransactions: 4, blockedWithoutRate: 1 },
  });
});
