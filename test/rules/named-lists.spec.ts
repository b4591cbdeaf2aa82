import { backtest } from '../support/backtests.js';
import { eventually } from '../support/eventually.js';
import { fired, party, payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const product = useProduct({ instances: 2 });
let tenant;
beforeEach(async () => (tenant = await product.register()));

const ENTRIES = '/screening/own-entries';
const BVN = '22345678901';
const entry = (type, value, more = {}) => ({
  type,
  value,
  reason: 'Known',
  list: 'Known',
  ...more,
});
const add = async (...parts) => (await tenant.post(ENTRIES, entry(...parts)).expect(201)).body.data;
const ruleOn = (field, operator = 'in_list') =>
  tenant.activateRule({ conditions: [{ field, operator, value: 'Known' }] });
const decide = (details) => tenant.decide(payment(details), product.servers[1]);
const from = (details) => ({ sender: party(undefined, details) });
const to = (number, details = {}) => ({ receiver: party(number, details) });

test.each([
  [
    'receiver.account',
    ['ACCOUNT', '123', { bankCode: '58' }],
    to('0123'),
    to('123', { bankCode: undefined }),
  ],
  ['receiver.accountNumber', ['ACCOUNT', '123', { bankCode: '011' }], to('123'), to('124')],
  [
    'sender.name',
    ['NAME', 'Tunde Bakare'],
    from({ name: 'BAKARE, Tunde' }),
    from({ name: 'Tunde Bakari' }),
  ],
  ['sender.bvn', ['BVN', BVN], from({ bvn: BVN }), from({ bvn: '22345678902' })],
  [
    'device.ipAddress',
    ['IP_ADDRESS', '203.0.113.0/24'],
    { device: { ipAddress: '203.0.113.9' } },
    { device: { ipAddress: '203.0.114.9' } },
  ],
  [
    'destinationCountry',
    ['TEXT', 'gb'],
    { destinationCountry: 'GB' },
    { destinationCountry: 'US' },
  ],
  ['metadata.mcc', ['TEXT', '7995'], { metadata: { mcc: 7995 } }, { metadata: { mcc: 5411 } }],
])('%s is looked for on a list whose entries cause no hit', async (field, listed, on, off) => {
  expect(await add(...listed)).toMatchObject({ list: 'Known', action: 'NONE' });
  const ids = [await ruleOn(field), await ruleOn(field, 'not_in_list')];
  const [inside, outside] = [await decide(on), await decide(off)];
  expect([inside, outside].map((one) => ids.map((id) => fired(id)(one)))).toEqual([
    [true, false],
    [false, true],
  ]);
  expect(inside.watchlistHits).toEqual([]);
  expect(JSON.stringify(inside)).not.toContain(BVN);
});

test('a missing value is neither on a list nor off it', async () => {
  await add('DEVICE', 'd-1');
  const ids = [await ruleOn('device.deviceId'), await ruleOn('device.deviceId', 'not_in_list')];
  const evaluation = await decide({});
  expect(ids.map((id) => fired(id)(evaluation))).toEqual([false, false]);
});

test('only the named list counts, on the side of its entry, and only for its tenant', async () => {
  await add('ACCOUNT', '1', { side: 'SENDER' });
  await add('ACCOUNT', '2', { list: 'Other' });
  await (await product.register()).post(ENTRIES, entry('ACCOUNT', '3')).expect(201);
  const id = await ruleOn('receiver.account');
  for (const number of ['1', '2', '3']) expect(fired(id)(await decide(to(number)))).toBe(false);
});

test('an addition, a removal and an expiry hold from the next payment on another instance', async () => {
  const first = await add('ACCOUNT', '1');
  const id = await ruleOn('receiver.account');
  const isListed = async (number) => fired(id)(await decide(to(number)));
  expect([await isListed('1'), await isListed('2')]).toEqual([true, false]);
  await tenant.delete(`${ENTRIES}/${first.id}`).expect(200);
  await add('ACCOUNT', '2', { expiresAt: '2099-01-01T00:00:00Z' });
  expect([await isListed('1'), await isListed('2')]).toEqual([false, true]);
  await add('ACCOUNT', '2', { expiresAt: new Date(Date.now() + 2000).toISOString() });
  await eventually(async () => expect(await isListed('2')).toBe(false));
});

test('a backtest sees a list as it was when each payment was decided', async () => {
  await add('ACCOUNT', 'always');
  const id = await ruleOn('receiver.account');
  const live = [];
  const pay = async (number) => live.push(await decide(to(number)));
  await pay('1');
  const { id: entryId } = await add('ACCOUNT', '1');
  await pay('1');
  await tenant.delete(`${ENTRIES}/${entryId}`).expect(200);
  await pay('1');
  await add('ACCOUNT', '2', { expiresAt: '2099-01-01T00:00:00Z' });
  await pay('2');
  await add('ACCOUNT', '2', { expiresAt: new Date(Date.now() + 2000).toISOString() });
  await eventually(async () => {
    await pay('2');
    expect(fired(id)(live.at(-1))).toBe(false);
  });
  await add('ACCOUNT', '1');

  expect(live.slice(0, 4).map(fired(id))).toEqual([false, true, false, true]);
  const hits = live.filter(fired(id)).map(({ transactionId }) => transactionId);
  const { evaluated, matched, examples } = await backtest(tenant, `/rules/${id}`);
  expect([evaluated, matched]).toEqual([live.length, hits.length]);
  expect(hits).toEqual(expect.arrayContaining(examples.map(({ transactionId }) => transactionId)));
});

test('a file fills named lists, and an entry with an action hits as well', async () => {
  const rows = [
    'type,value,reason,list,action',
    'ACCOUNT,1,Payroll,Known,',
    'ACCOUNT,2,Mule,Known,block',
    'ACCOUNT,2,Mule,Other,none',
  ];
  await tenant
    .post(`${ENTRIES}/upload`)
    .attach('file', Buffer.from(rows.join('\n')), 'list.csv')
    .expect(200);
  expect((await tenant.read(`${ENTRIES}?list=Known`)).total).toBe(2);
  const id = await ruleOn('receiver.account');
  const evaluations = [await decide(to('1')), await decide(to('2'))];
  expect(evaluations.map(fired(id))).toEqual([true, true]);
  expect(evaluations.map(({ watchlistHits }) => watchlistHits.length)).toEqual([0, 1]);
});

test.each([
  ['list', entry('ACCOUNT', '1', { list: ' ', action: 'NONE' })],
  ['list', entry('TEXT', 'x', { list: undefined })],
  ['action', entry('TEXT', 'x', { action: 'BLOCK' })],
])('an entry that could do nothing is refused at %s', async (path, body) => {
  expect((await tenant.post(ENTRIES, body).expect(400)).body.errors).toMatchObject([{ path }]);
});
