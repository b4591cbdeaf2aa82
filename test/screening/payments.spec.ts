import { randomUUID } from 'node:crypto';
import request from 'supertest';
import { addMember } from '../support/accounts.js';
import {
  BASE58_WALLET,
  HEX_WALLET,
  importPeps,
  importUn,
  importWallets,
  listOwn,
  PEP_NAME,
  SANCTIONED,
  search,
} from '../support/lists.js';
import { fired, party, payment, ruleIds } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const product = useProduct();
let tenant;
beforeAll(async () => {
  await importUn(product, [{ ...SANCTIONED, alias: 'Zolt Ferenczik' }]);
  await importPeps(product);
  await importWallets(product);
});
beforeEach(async () => (tenant = await product.register()));

const named = (name) => party(undefined, { name });
const toWallet = (address, details = {}) =>
  payment({
    crypto: {
      ...{ blockchain: 'ETHEREUM', assetSymbol: 'USDT', assetAmount: '1', direction: 'WITHDRAWAL' },
      ...{ beneficiaryWalletAddress: address, ...details },
    },
  });

test.each([
  ['sanctions_name', SANCTIONED.name, 'Zoltan Adeyemi'],
  ['pep_name', PEP_NAME, 'Folake Oyelumade'],
])('%s fires on the listed name, and not on one that shares a word', async (id, ...names) => {
  const evaluations = await tenant.decideInTurn(
    names.map((name) => payment({ receiver: named(name) })),
  );
  expect(evaluations.map(ruleIds)).toEqual([[id], []]);
});

test('sanctioned_wallet fires on the listed address, and not on one a digit apart', async () => {
  const addresses = [HEX_WALLET, `${HEX_WALLET.slice(0, -1)}2`];
  const evaluations = await tenant.decideInTurn(addresses.map((address) => toWallet(address)));
  expect(evaluations.map(fired('sanctioned_wallet'))).toEqual([true, false]);
});

test.each([
  ['own_list_block', 'BLOCK'],
  ['own_list_review', 'REVIEW'],
  ['own_list_alert', 'ALERT'],
])('%s fires on the listed account, and not on the next number', async (id, action) => {
  await listOwn(tenant, { type: 'ACCOUNT', value: '0099887766', action });
  const evaluations = await tenant.decideInTurn(
    ['0099887766', '0099887767'].map((account) => payment({ receiver: party(account) })),
  );
  expect(evaluations.map(ruleIds)).toEqual([[id], []]);
});

describe('a name', () => {
  test.each(['sender', 'receiver'])(
    'of the %s holds the payment, and the hit explains itself',
    async (side) => {
      const evaluation = await tenant.decide(payment({ [side]: named('Dr BRAKOVAR, Zoltán') }));
      expect([evaluation.decision, ruleIds(evaluation), evaluation.coverageGaps]).toEqual([
        'REVIEW',
        ['sanctions_name'],
        [],
      ]);
      expect(evaluation.watchlistHits).toMatchObject([
        {
          ...{
            listType: 'SANCTIONS',
            matchType: 'NAME',
            matchValue: 'Dr BRAKOVAR, Zoltán',
            riskLevel: 'HIGH',
          },
          ...{
            side: side.toUpperCase(),
            list: 'un',
            reason: expect.stringContaining(SANCTIONED.name),
          },
        },
      ]);
      const [alert] = await tenant.read('/alerts');
      expect(alert).toMatchObject({ holdsPayment: true, watchlistHits: evaluation.watchlistHits });
      expect((await tenant.detail(evaluation.transactionId)).watchlistHits).toEqual(
        evaluation.watchlistHits,
      );
    },
  );

  test.each([
    [98, 99, 100],
    [1, 2, 3],
  ])('is held, and not blocked, at thresholds %d, %d and %d', async (...thresholds) => {
    await tenant.setThresholds(...thresholds).expect(200);
    const both = { sender: named(SANCTIONED.name), receiver: named(SANCTIONED.name) };
    expect((await tenant.decide(payment(both))).decision).toBe('REVIEW');
    expect((await tenant.decide(toWallet(HEX_WALLET))).decision).toBe('BLOCK');
  });

  test('on an alias stays a hit beside an address that the list lacks', async () => {
    const body = payment({
      sender: named('Zolt Ferenczik'),
      originCountry: 'NG',
      device: { location: '4 Marina, Lagos' },
    });
    expect((await tenant.decide(body)).watchlistHits).toMatchObject([
      { listedValue: 'Zolt Ferenczik' },
    ]);
    expect((await search(tenant, 'Zolt Ferenczik', { countryCode: 'ng' })).data).toHaveLength(1);
  });

  test('of a PEP opens an alert and lets the payment through', async () => {
    const evaluation = await tenant.decide(payment({ receiver: named(PEP_NAME) }));
    expect(evaluation).toMatchObject({ decision: 'ALLOW', watchlistHits: [{ listType: 'PEP' }] });
    expect(await tenant.read('/alerts')).toMatchObject([{ primaryControl: 'pep_name' }]);
  });

  test('cannot be waved through by an override of its control', async () => {
    await tenant.patch('/rules/catalog/sanctions_name/override', { enabled: false }).expect(409);
  });
});

describe('a wallet', () => {
  test.each([
    ['as listed', HEX_WALLET, {}, 'BLOCK'],
    [
      'in hex of another case, with spaces around it',
      ` ${HEX_WALLET.toLowerCase()} `,
      { network: 'MAINNET' },
      'BLOCK',
    ],
    ['in base58', BASE58_WALLET, { blockchain: 'TRON' }, 'BLOCK'],
    ['that sends', '0x1', { senderWalletAddress: HEX_WALLET }, 'BLOCK'],
    ['in base58 of another case', BASE58_WALLET.toLowerCase(), {}, 'ALLOW'],
    ['one character off', HEX_WALLET.replace(/1$/, '2'), {}, 'ALLOW'],
    ['on a test network', HEX_WALLET, { network: 'TESTNET' }, 'ALLOW'],
  ])('%s', async (_name, address, details, decision) => {
    const evaluation = await tenant.decide(toWallet(address, details));
    const hits = decision === 'BLOCK' ? [{ matchType: 'WALLET', riskLevel: 'CRITICAL' }] : [];
    expect(evaluation).toMatchObject({ decision, watchlistHits: hits });
  });
});

test.each([
  ['sanctionsScreening', ['PEP NAME']],
  ['pepScreening', ['SANCTIONS WALLET', 'SANCTIONS NAME']],
  ['walletScreening', ['SANCTIONS NAME', 'PEP NAME']],
])('%s can be turned off, which is audited', async (setting, left) => {
  await tenant.patch('/orgs/settings', { [setting]: false }).expect(200);
  const body = {
    ...toWallet(HEX_WALLET),
    sender: named(SANCTIONED.name),
    receiver: named(PEP_NAME),
  };
  const { watchlistHits } = await tenant.decide(body);
  expect(watchlistHits.map((hit) => `${hit.listType} ${hit.matchType}`)).toEqual(left);
  expect(JSON.stringify(await tenant.read('/orgs/audit-logs'))).toContain(`"${setting}":false`);
});

describe('search and compare', () => {
  test('give hits only, with the same score, to a viewer or a key', async () => {
    const viewer = await addMember(tenant, 'VIEWER');
    const { data } = await search(viewer, 'Zoltan Brakover', { type: 'person' });
    expect(data).toMatchObject([
      {
        name: SANCTIONED.name,
        matchedName: SANCTIONED.name,
        list: 'un',
        explanation: expect.any(String),
      },
    ]);
    const compared = await request(product.url)
      .post('/api/v1/screening/compare')
      .set('x-api-key', tenant.apiKey)
      .send({ query: 'Zoltan Brakover', candidate: SANCTIONED.name, type: 'person' })
      .expect(200);
    expect(compared.body.data).toMatchObject({ match: true, score: data[0].score });
    expect((await search(viewer, 'Amina Bello')).data).toEqual([]);
  });

  test('another birth date lowers the score', async () => {
    const score = async (dateOfBirth) =>
      (await search(tenant, SANCTIONED.name, { dateOfBirth })).data[0]?.score ?? 0;
    expect(await score('1995')).toBeLessThan(await score(SANCTIONED.born));
  });

  test.each([
    { name: ' ' },
    { type: 'ship' },
    { dateOfBirth: '1961-02-30' },
    { countryCode: 'Nigeria' },
  ])('refuse %j', async (bad) => {
    const { body } = await tenant.post('/screening/search', { name: 'A name', ...bad }).expect(400);
    expect(body.errors).toMatchObject([{ path: Object.keys(bad)[0] }]);
  });

  test.each(['😀', '...', 'constructor __proto__', 'a '.repeat(250), randomUUID()])(
    'take the odd name %#',
    async (name) => {
      expect((await search(tenant, name)).data).toEqual([]);
    },
  );
});
