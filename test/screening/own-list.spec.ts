import { eventually } from '../support/eventually.js';
import { HEX_WALLET, listOwn, search } from '../support/lists.js';
import { party, payment, times } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const product = useProduct({ instances: 2 });
let tenant;
beforeEach(async () => (tenant = await product.register()));

const BVN = '22345678901';
const decide = (details) => tenant.decide(payment(details), { url: product.servers[1].url });
const decision = async (details) => (await decide(details)).decision;
const upload = (text) =>
  tenant.post('/screening/own-entries/upload').attach('file', Buffer.from(text), 'list.csv');
const crypto = {
  blockchain: 'BASE',
  assetSymbol: 'ETH',
  assetAmount: '1',
  direction: 'WITHDRAWAL',
};

test.each([
  ['ACCOUNT', '123456789', { receiver: party('0123456789') }, { receiver: party('1234567890') }],
  [
    'BVN',
    BVN,
    { sender: party(undefined, { bvn: BVN }) },
    { sender: party(undefined, { bvn: '22345678902' }) },
  ],
  ['DEVICE', 'd-1', { device: { deviceId: 'd-1' } }, { device: { deviceId: 'd-10' } }],
  [
    'IP_ADDRESS',
    '2001:DB8:0::1',
    { device: { ipAddress: '2001:db8::1' } },
    { device: { ipAddress: 'nonsense' } },
  ],
  [
    'IP_ADDRESS',
    '203.0.113.0/25',
    { device: { ipAddress: '::ffff:203.0.113.9' } },
    { device: { ipAddress: '203.0.113.200' } },
  ],
  [
    'WALLET',
    HEX_WALLET,
    { crypto: { ...crypto, beneficiaryWalletAddress: HEX_WALLET.toLowerCase() } },
    { crypto: { ...crypto, beneficiaryWalletAddress: '0x1' } },
  ],
])(
  '%s %s blocks at once on every instance, for its organization alone, until removed',
  async (type, value, listed, other) => {
    expect(await decision(listed)).toBe('ALLOW');
    const { id } = await listOwn(tenant, { type, value });
    expect(await decide(listed)).toMatchObject({
      decision: 'BLOCK',
      watchlistHits: [
        {
          watchlistId: id,
          listType: 'INTERNAL',
          matchType: type,
          reason: expect.stringContaining('Confirmed fraud'),
        },
      ],
    });
    expect(await decision(other)).toBe('ALLOW');
    expect((await (await product.register()).decide(payment(listed))).decision).toBe('ALLOW');
    await tenant.delete(`/screening/own-entries/${id}`).expect(200);
    expect(await decision(listed)).toBe('ALLOW');
    expect((await tenant.read(`/screening/own-entries/${id}`)).data.removedAt).not.toBeNull();
    expect(await product.dump()).not.toContain(BVN);
  },
);

test('a name is matched like any other, and holds', async () => {
  await listOwn(tenant, { type: 'NAME', value: 'Tobechukwu Ezenwafor' });
  expect(
    await decision({ receiver: party(undefined, { name: 'Chief EZENWAFOR Tobechuku' }) }),
  ).toBe('REVIEW');
  expect((await search(tenant, 'Tobechukwu Ezenwafor')).data).toMatchObject([{ list: 'own' }]);
  expect((await search(await product.register(), 'Tobechukwu Ezenwafor')).data).toEqual([]);
});

test('an account listed only as a sender can receive money, and one at a bank is listed only there', async () => {
  await listOwn(tenant, { type: 'ACCOUNT', value: '1', side: 'SENDER', bankCode: '058' });
  const tried = [
    { receiver: party('1') },
    { sender: party('1') },
    { sender: party('1', { bankCode: '044' }) },
  ];
  expect(await Promise.all(tried.map(decision))).toEqual(['ALLOW', 'BLOCK', 'ALLOW']);
});

test('an entry may only watch, whatever the thresholds, and listing it again changes its terms', async () => {
  await tenant.setThresholds(98, 99, 100).expect(200);
  await listOwn(tenant, { type: 'DEVICE', value: 'd-1', action: 'ALERT' });
  expect(await decision({ device: { deviceId: 'd-1' } })).toBe('ALLOW');
  expect(await tenant.read('/alerts')).toMatchObject([{ primaryControl: 'own_list_alert' }]);
  await listOwn(tenant, { type: 'DEVICE', value: 'd-1', action: 'REVIEW' });
  expect(await decide({ device: { deviceId: 'd-1' } })).toMatchObject({
    decision: 'REVIEW',
    watchlistHits: [{ action: 'REVIEW' }],
  });
  expect((await tenant.read('/screening/own-entries')).total).toBe(1);
});

test('an entry stops at its expiry', async () => {
  const expiry = Date.now() + 3000;
  await listOwn(tenant, {
    type: 'DEVICE',
    value: 'd-1',
    expiresAt: new Date(expiry).toISOString(),
  });
  const allowed = await eventually(async () => {
    const evaluation = await decide({ device: { deviceId: 'd-1' } });
    expect(evaluation.decision).toBe('ALLOW');
    return evaluation;
  });
  expect(Date.parse(allowed.evaluatedAt)).toBeGreaterThanOrEqual(expiry);
});

test('an expiry may give its offset in hours alone', async () => {
  const entry = { type: 'DEVICE', value: 'd-1', expiresAt: '2099-01-31T10:00:00+01' };
  expect((await listOwn(tenant, entry)).expiresAt).toBe('2099-01-31T09:00:00.000Z');
});

test.each([
  ['value', { type: 'BVN', value: '123' }],
  ['value', { type: 'IP_ADDRESS', value: '12 Marina' }],
  ['value', { type: 'NAME', value: '...' }],
  ['action', { type: 'NAME', value: 'Ada Obi', action: 'BLOCK' }],
  ['side', { type: 'DEVICE', value: 'd', side: 'RECEIVER' }],
  ['bankCode', { type: 'DEVICE', value: 'd', bankCode: '058' }],
  ['expiresAt', { type: 'DEVICE', value: 'd', expiresAt: '2020-01-01T00:00:00Z' }],
])('a wrong %s is refused: %j', async (path, entry) => {
  const { body } = await tenant
    .post('/screening/own-entries', { reason: 'Fraud', ...entry })
    .expect(400);
  expect(body.errors).toMatchObject([{ path }]);
});

describe('a CSV upload', () => {
  test('is read as a spreadsheet saves it, and the same file again adds nothing', async () => {
    const text =
      '\uFEFFFraud list\r\n\r\nType;Value;Bank Code;Reason;Side;Expiry\r\naccount;0012345678;058;"Mule; twice";Sender;2099-01-31\r\nip address;203.0.113.7;;Bot;;\r\n';
    expect((await upload(text).expect(200)).body.data).toEqual({
      added: 2,
      changed: 0,
      unchanged: 0,
    });
    expect((await upload(text).expect(200)).body.data).toEqual({
      added: 0,
      changed: 0,
      unchanged: 2,
    });
    expect((await tenant.read('/screening/own-entries?search=mule')).data).toMatchObject([
      {
        value: '0012345678',
        bankCode: '058',
        side: 'SENDER',
        reason: 'Mule; twice',
        expiresAt: '2099-01-31T23:00:00.000Z',
      },
    ]);
  });

  test('of many rows reaches another instance whole', async () => {
    const rows = times(1200, (index) => `ACCOUNT,${index},Mule`);
    await upload(['type,value,reason', ...rows].join('\n')).expect(200);
    const decisions = await Promise.all(
      times(40, (index) => decision({ receiver: party(String(index * 30)) })),
    );
    expect(new Set(decisions)).toEqual(new Set(['BLOCK']));
  });

  test('with bad rows adds nothing, and names each line', async () => {
    const rows = [
      'ACCOUNT,1,Fine,',
      'ACCOUNT,1.23E+09,Mule,',
      'DEVICE,d,Bot,01/02/2099',
      'CAR,x,,',
      'ACCOUNT,1,Other,',
    ];
    const { body } = await upload(['type,value,reason,expiresAt', ...rows].join('\n')).expect(400);
    expect(body.errors.map(({ path }) => path)).toEqual([
      'line 3: value',
      'line 4: expiresAt',
      'line 5: type',
      'line 5: reason',
      'line 6: value',
    ]);
    expect((await tenant.read('/screening/own-entries')).total).toBe(0);
  });

  test.each([
    ['', /empty/i],
    ['type,value,reason\n', /no rows/],
    ['type,value,reason,sied\nDEVICE,d,x,SENDER', /column "sied"/],
    ['type,value\nDEVICE,d', /no column reason/],
    ['%PDF-1.7\n', /PDF/],
  ])('of %j is refused', async (text, reason) => {
    expect((await upload(text).expect(400)).body.detail).toMatch(reason);
  });
});
