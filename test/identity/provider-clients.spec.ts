import { EgressClient } from '../../src/platform/egress/egress-client.js';
import {
  CLIENTS,
  PROVIDER_NAMES,
} from '../../src/verification/providers/clients/client-registry.js';
import { PERSON_LOOKUPS } from '../../src/verification/providers/provider.js';
import {
  company,
  corporateHolder,
  FAKE_APP_ID,
  FAKE_SECRET,
  FAKE_VISIT,
  FakeDojah,
  FakePrembly,
  sendJson,
} from '../support/fake-providers.js';

const egress = new EgressClient({ egressAllowHosts: ['127.0.0.1'] });
const signal = new AbortController().signal;
const BVN = { lookup: 'bvn', number: '22200000001' };
const FOODS = { lookup: 'directors', kind: 'RC', number: '1234567' };
const NAMED = { firstName: 'Ngozi', lastName: 'Sample' };
const BORN = { dateOfBirth: '1985-03-04' };
const NOT_FOUND = { outcome: 'not_found' };

const found = (record) => ({ outcome: 'found', record });
const unavailable = (outage) => ({ outcome: 'unavailable', outage });

async function connect(name, settings = {}) {
  const fake = await (name === 'dojah' ? new FakeDojah() : new FakePrembly()).start();
  const defaults = { secretKey: FAKE_SECRET, appId: FAKE_APP_ID, baseUrl: fake.url, paths: {} };
  return { fake, client: CLIENTS[name].create({ ...defaults, ...settings }, egress) };
}

async function answering(name, status, body) {
  const { fake, client } = await connect(name);
  fake.respond = (response) => sendJson(response, status, body);
  return client;
}

describe.each(PROVIDER_NAMES)('%s', (name) => {
  const holding = (record) =>
    answering(
      name,
      200,
      name === 'dojah' ? { entity: record } : { response_code: '00', data: record },
    );

  test.each(PERSON_LOOKUPS)('finds a person by %s, and nobody by zeros', async (lookup) => {
    const { client } = await connect(name);
    const { record } = await client.person({ lookup, number: '123' }, signal);
    expect(record.lastName ?? record.fullName).toMatch(/testcase/i);
    expect(record.dateOfBirth).toBe(lookup === 'bank_account' ? undefined : '1990-04-17');
    expect(await client.person({ lookup, number: '000' }, signal)).toEqual(NOT_FOUND);
  });

  test.each([
    [
      {
        first_name: ' Ngozi ',
        middle_name: null,
        last_name: 'Sample',
        date_of_birth: '04-March-1985',
        bvn: '1',
      },
      { ...NAMED, ...BORN },
    ],
    [
      {
        firstname: 'Ngozi',
        first_name: '',
        surname: 'Sample',
        birth_date: '04-03-1985',
        gender: 'm',
      },
      { ...NAMED, ...BORN, gender: 'male' },
    ],
    [
      { personal_details: { firstname: 'Ngozi', othername: 'Ada', surname: 'Sample' } },
      { ...NAMED, middleName: 'Ada' },
    ],
    [
      { full_name: 'N S', 'gender:': 'Female', 'date_of_birth:': '1985-03-04' },
      { fullName: 'N S', gender: 'female', ...BORN },
    ],
    [
      { account_name: 'N S', other_names: 'Ada', dob: '04/03/1985', phone: 803 },
      { fullName: 'N S', middleName: 'Ada', ...BORN, phones: ['803'] },
    ],
    [
      { ...NAMED, phone_number1: '1', phone_number2: '2', telephone: '1' },
      { ...NAMED, phones: ['1', '2'] },
    ],
    [
      { ...NAMED, watchListed: 'YES', base64Image: 'data:image/png;base64,QUJD' },
      { ...NAMED, watchlisted: true, photo: 'QUJD' },
    ],
    [
      { ...NAMED, watch_listed: false, picture: 'QU\nJD', expiryDate: '2031-02-01' },
      { ...NAMED, watchlisted: false, photo: 'QUJD', expiresOn: '2031-02-01' },
    ],
    [[{ ...NAMED, gender: 'x', dob: 'soon', photo: '/a.png', validity: '5 years' }], NAMED],
  ])('reads the person %j', async (record, expected) => {
    const client = await holding(record);
    expect(await client.person(BVN, signal)).toEqual(found({ phones: [], ...expected }));
  });

  test.each([[null], [{}], [[]], ['text'], [{ first_name: '', surname: 'N/A' }], [[NAMED, NAMED]]])(
    'finds nothing in %j',
    async (record) => {
      const client = await holding(record);
      expect(await client.person(BVN, signal)).toEqual(unavailable('unreadable'));
      expect(await client.taxpayer('1', signal)).toEqual(unavailable('unreadable'));
      expect(await client.company(FOODS, signal)).toEqual(unavailable('unreadable'));
      expect(await client.requestVisit({}, signal)).toEqual(unavailable('unreadable'));
    },
  );

  test('reads a taxpayer in both spellings', async () => {
    const { client } = await connect(name);
    const taxpayer = {
      name: 'EXAMPLE FOODS LTD',
      registrationNumber: '1234567',
      taxOffice: 'Yaba',
    };
    expect(await client.taxpayer('12345678-0001', signal)).toEqual(found(taxpayer));
    expect(await client.taxpayer('00000000-0000', signal)).toEqual(NOT_FOUND);
    const older = await holding({ Taxpayer_Name: 'A', CAC_Reg_No: 77, Tax_Office: 'N/A' });
    expect(await older.taxpayer('1', signal)).toEqual(
      found({ name: 'A', registrationNumber: '77' }),
    );
  });

  test('reads a company and its director', async () => {
    const { client } = await connect(name);
    const { record } = await client.company(FOODS, signal);
    expect(record).toMatchObject({ isActive: true, registeredOn: '2018-06-01' });
    expect(record.affiliates[0]).toMatchObject({ name: 'Amina Testcase', role: 'director' });
    expect(await client.company({ ...FOODS, number: '7' }, signal)).toEqual(NOT_FOUND);
  });

  const entry = (company_name, rc_number, company_type) => ({
    company_name,
    rc_number,
    company_type,
  });
  test.each([
    [{ Name_of_Company: 'A' }, 'A'],
    [[entry('A', '1234567', 'BUSINESS_NAME'), entry('B', 1234567, 'COMPANY')], 'B'],
    [[entry('A', 'BN1234567'), entry('B', 'RC 01234567'), entry('C', '1234567')], 'B'],
    [[entry('A', '7654321'), entry('B', '1234567'), entry('C')], 'B'],
    [[entry('A', '1234567'), entry('B', '1234567')], undefined],
    [[entry('A', '1234567', 'INCORPORATED_TRUSTESS')], undefined],
    [entry('A', '7654321'), undefined],
  ])('of the companies %j chooses %s', async (records, chosen) => {
    const client = await holding(records);
    const expected = chosen ? found({ name: chosen, affiliates: [] }) : unavailable('unreadable');
    expect(await client.company(FOODS, signal)).toEqual(expected);
  });

  test.each([
    ['Not Active', false],
    ['INACTIVE', false],
    ['Under review', undefined],
    [null, undefined],
  ])('takes the company status %s as active: %s', async (status, isActive) => {
    const client = await holding({ company_name: 'A', status });
    expect((await client.company(FOODS, signal)).record.isActive).toBe(isActive);
  });

  test.each([
    [{ affiliate_type: 'PROPRIETOR' }, { role: 'director', isActive: true }],
    [
      { affiliateTypeFk: 'SHAREHOLDER', numSharesAlloted: 50 },
      { role: 'shareholder', shares: '50' },
    ],
    [{ numSharesAlloted: '1,500' }, { role: 'shareholder', shares: '1500' }],
    [
      { affiliateTypeFk: { name: 'SECRETARY' }, numSharesAlloted: '' },
      { role: 'other', shares: undefined },
    ],
    [
      { status: 'REMOVED', dateOfBirth: '1985-03-03T23:00:00Z' },
      { isActive: false, ...BORN },
    ],
  ])('reads the affiliate %j', async (fields, expected) => {
    const client = await holding({ company_name: 'A', directors: [{ ...NAMED, ...fields }] });
    const { record } = await client.company(FOODS, signal);
    expect(record.affiliates).toMatchObject([{ name: 'Ngozi Sample', ...expected }]);
  });

  test.each([
    ['pending', 'pending'],
    ['verified', 'confirmed'],
    ['NOT-VERIFIED', 'not_confirmed'],
    ['completed', 'inconclusive'],
    ['failed', 'inconclusive'],
    [null, 'inconclusive'],
  ])('takes a visit that is %s as %s', async (visitStatus, status) => {
    const { fake, client } = await connect(name);
    const visit = { ...NAMED, phone: '0803', street: '1 Test Road', lga: 'Ikeja', state: 'Lagos' };
    const reference = FAKE_VISIT;
    expect(await client.requestVisit(visit, signal)).toEqual(
      found({ reference, status: 'pending' }),
    );
    fake.visitStatus = visitStatus;
    expect(await client.readVisit(reference, signal)).toEqual(found({ reference, status }));
  });

  test.each([
    [200, 'unreadable'],
    [302, 'refused'],
    [400, 'refused'],
    [401, 'credentials'],
    [402, 'balance'],
    [403, 'credentials'],
    [404, 'refused'],
    [408, 'timeout'],
    [424, 'down'],
    [429, 'rate_limited'],
    [503, 'down'],
  ])('takes a page of HTML with status %d as %s, and asks once', async (status, outage) => {
    const { fake, client } = await connect(name);
    fake.respond = (response) => response.writeHead(status).end('<p>Record not found</p>');
    expect(await client.person(BVN, signal)).toEqual(unavailable(outage));
    expect(fake.requests).toHaveLength(1);
  });

  test('answers for a wrong key, a flood, a stall and a closed port', async () => {
    const { fake, client } = await connect(name, { secretKey: 'wrong' });
    expect(await client.person(BVN, signal)).toEqual(unavailable('credentials'));
    fake.respond = (response) => response.end(Buffer.alloc(5_000_000));
    expect(await client.person(BVN, signal)).toEqual(unavailable('unreadable'));
    fake.respond = () => {};
    expect(await client.person(BVN, AbortSignal.timeout(50))).toEqual(unavailable('timeout'));
    expect(await client.person(BVN, AbortSignal.abort())).toEqual(unavailable('timeout'));
    await fake.stop();
    expect(await client.person(BVN, signal)).toEqual(unavailable('down'));
  });

  test('uses a path of the settings, and does not take an unknown one for no record', async () => {
    const { fake, client } = await connect(name, { paths: { bvn: 'elsewhere' } });
    expect(await client.person(BVN, signal)).toEqual(unavailable('refused'));
    expect(fake.requests[0].path).toBe('/elsewhere');
  });
});

test.each([
  [400, 'BVN not found', NOT_FOUND],
  [400, 'Wrong NIN Inputted', NOT_FOUND],
  [404, 'Result Not Found', NOT_FOUND],
  [404, 'vnin not found', NOT_FOUND],
  [404, 'Route not found', unavailable('refused')],
  [400, 'App not found', unavailable('refused')],
  [424, 'BVN not found', unavailable('down')],
  [200, 'BVN not found', unavailable('unreadable')],
])('Dojah: %d "%s" is %j', async (status, error, expected) => {
  const client = await answering('dojah', status, { error });
  expect(await client.person(BVN, signal)).toEqual(expected);
});

const PENDING = { verification: { status: 'PENDING' } };
test.each([
  [200, '00', { bvn_data: {}, data: NAMED }, found({ ...NAMED, phones: [] })],
  [200, '00', { bvn_data: NAMED, data: { name: 'Other' } }, found({ ...NAMED, phones: [] })],
  [200, '00', { data: NAMED, ...PENDING }, unavailable('down')],
  [200, '01', { data: NAMED }, NOT_FOUND],
  [200, 1, {}, NOT_FOUND],
  [200, '01', PENDING, unavailable('down')],
  [500, '01', {}, unavailable('down')],
  [200, '02', {}, unavailable('down')],
  [200, '03', {}, unavailable('balance')],
  [400, '04', {}, unavailable('balance')],
  [400, '05', {}, unavailable('refused')],
  [200, '07', { data: NAMED }, { outcome: 'blocked' }],
  [200, '08', { data: NAMED }, found({ ...NAMED, phones: [] })],
  [200, '08', {}, unavailable('refused')],
  [500, '99', {}, unavailable('down')],
  [200, null, { data: NAMED }, unavailable('unreadable')],
])('Prembly: %d with code %s and %j is %j', async (status, code, rest, expected) => {
  const client = await answering('prembly', status, { status: true, response_code: code, ...rest });
  expect(await client.person(BVN, signal)).toEqual(expected);
});

test.each([
  ['dojah', 'bank_account', {}, { account_number: '1&2', bank_code: '058' }],
  ['dojah', 'international_passport', {}, { passport_number: '1&2', surname: 'Sample' }],
  ['prembly', 'nin', {}, { number_nin: '1&2' }],
  ['prembly', 'nin', { nin: '/api/v1/verification/api/nin_level_2/' }, { number: '1&2' }],
  ['prembly', 'voters_card', {}, { number: '1&2', last_name: 'Sample', state: 'Kano' }],
])('%s is sent only what %s needs', async (name, lookup, paths, inputs) => {
  const { fake, client } = await connect(name, { paths });
  await client.person({ lookup, number: '1&2', ...NAMED, bankCode: '058', state: 'Kano' }, signal);
  expect(fake.requests[0].inputs).toEqual(inputs);
});

test('Prembly gives a corporate holder, and no holdings if a holder has no name', async () => {
  const { fake, client } = await connect('prembly');
  const query = { ...FOODS, lookup: 'shareholders' };
  fake.companies.set('1234567', company('A', [corporateHolder('PARENT LTD', 'RC55', 10)]));
  expect((await client.company(query, signal)).record.affiliates).toMatchObject([
    {
      name: 'PARENT LTD',
      isCorporate: true,
      registration: { kind: 'RC', number: '55' },
      shares: '10',
    },
  ]);
  fake.companies.set('1234567', company('A', [corporateHolder('', '55', 10)]));
  expect(await client.company(query, signal)).toEqual(unavailable('unreadable'));
});

test.each([
  ['dojah', { lookup: 'shareholders' }],
  ['prembly', { kind: 'LLP' }],
])('%s is not asked for %j', async (name, query) => {
  const { fake, client } = await connect(name);
  expect(await client.company({ ...FOODS, ...query }, signal)).toEqual(unavailable('unsupported'));
  expect(fake.requests).toEqual([]);
});
