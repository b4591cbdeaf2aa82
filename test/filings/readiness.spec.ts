import iconv from 'iconv-lite';
import { FakeDojah } from '../support/fake-providers.js';
import {
  caseAbout,
  complete,
  FILINGS,
  HOLDER_BVN,
  put,
  setUpFiling,
  smallSchema,
  uploadSchema,
  xmlAt,
} from '../support/filings.js';
import { holdingTenant } from '../support/held.js';
import { BVN, connect, kyb, kyc, NIN, verify } from '../support/identity.js';
import { at, party, payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { ALLOW_LOOPBACK } from '../support/receiver.js';

const product = useProduct({ settings: ALLOW_LOOPBACK });
const dojah = new FakeDojah();
let tenant;
beforeAll(() => dojah.start());
afterAll(() => dojah.stop());
beforeEach(async () => {
  tenant = await holdingTenant(product);
});

const fieldsOf = ({ items }) => items.map(({ field }) => field);

test('each missing item says where to enter it, and export waits for all of them', async () => {
  const goaml = await caseAbout(tenant, { sender: party('0044120093') });
  const readiness = await tenant.read(`${goaml}/validate`);
  expect(readiness).toMatchObject({ ready: false, deadline: null, filing: null });
  expect(readiness.items).toContainEqual({
    section: 'party',
    account: '058:0044120093',
    field: 'person.occupation',
    message: 'Amina Bello (058:0044120093): enter the occupation.',
    route: `PUT /api/v1${goaml}/enrichment`,
  });
  expect(fieldsOf(readiness)).toEqual(
    expect.arrayContaining(['entity.rentityId', 'codes.funds', 'indicators', 'institutionName']),
  );
  expect((await tenant.get(goaml).expect(409)).body.code).toBe('filing_not_ready');
  expect((await tenant.read(FILINGS)).data).toEqual([]);

  await setUpFiling(tenant);
  expect(await complete(tenant, goaml)).toMatchObject({
    ready: true,
    items: [],
    validation: { method: 'structural', xsd: 'not_run' },
  });
  expect((await xmlAt(tenant, goaml)).headers['x-filing-validation']).toBe('structural');
});

test('the draft answers six questions, and gives way to what the analyst writes', async () => {
  await setUpFiling(tenant);
  const goaml = await caseAbout(tenant, { amount: 1000.5 }, { amount: 2000, timestamp: at(60) });
  const { draft, warnings } = await complete(tenant, goaml);
  expect(draft.reason.match(/^\w+(?=:)/gm)).toEqual(['Who', 'What', 'When', 'Where', 'Why', 'How']);
  expect(draft.reason).toMatch(/Amina Bello.*2 payments, for NGN 3,000.50.*13:00 to .*13:01/s);
  expect(warnings).toHaveLength(1);

  const reason = 'She said "rent" & </reason> more.\u0007';
  expect((await put(tenant, `${goaml}/context`, { reason })).warnings).toEqual([]);
  const { xml } = await xmlAt(tenant, goaml);
  expect(xml).toContain('<reason>She said "rent" &amp; &lt;/reason&gt; more.</reason>');
  expect(xml).toContain(`<date_transaction>${at(3600).slice(0, 19)}</date_transaction>`);
  expect(xml).toContain('<transmode_code>k</transmode_code>');
});

test('only a payment that is still held is said to be on hold', async () => {
  await setUpFiling(tenant);
  const fates = ['PENDING', 'COMPLETED', 'FAILED'].map((lifecycleStatus) => ({ lifecycleStatus }));
  const goaml = await caseAbout(tenant, ...fates);
  const { draft } = await complete(tenant, goaml);
  expect(draft.action).toContain('has 1 payment on hold. 1 payment did not go through.');
  expect(draft.reason).toMatch(/How: 3 payments from the customer.*2 did not complete/);
  const { xml } = await xmlAt(tenant, goaml);
  expect(xml.match(/It is on hold[^<]*/g)).toEqual(['It is on hold. Status: pending']);
});

test('a country that cannot be read is asked for, and not taken to be ours', async () => {
  await setUpFiling(tenant);
  const goaml = await caseAbout(tenant, { originCountry: 'NG', destinationCountry: 'Dubai' });
  const { items } = await complete(tenant, goaml);
  expect(items).toMatchObject([{ section: 'party', field: 'country' }]);
  const parties = [{ account: items[0].account, country: 'AE' }];
  await put(tenant, `${goaml}/enrichment`, { parties });
  expect((await xmlAt(tenant, goaml)).xml).toMatch(/<from_country>NG<.*<to_country>AE</s);
});

test('what was entered for one report fills the next, bank names too', async () => {
  await setUpFiling(tenant);
  const sender = party();
  const first = await caseAbout(tenant, { sender });
  await complete(tenant, first);
  await tenant.patch(first.replace('/export/goaml', ''), { status: 'RESOLVED' }).expect(200);
  const second = await caseAbout(tenant, { sender });
  expect(second).not.toBe(first);
  expect(fieldsOf(await tenant.read(`${second}/validate`))).toEqual(['indicators']);
});

test('an approved production verification fills its customer, and a sandbox one does not', async () => {
  await setUpFiling(tenant);
  await connect(tenant, 'dojah', dojah);
  const [live, sandbox] = [await tenant.identity('production'), await tenant.identity()];
  const address = { street: '4 Marina', lga: 'Lagos Island', state: 'Lagos' };
  const person = { nin: NIN, gender: 'female', address };
  await verify(live, kyc(['bvn'], person, { external_ref: 'person' }));
  await verify(sandbox, kyc(['bvn'], person, { external_ref: 'tester' }));
  await verify(live, kyb(['company_registry'], {}, { external_ref: 'firm' }));
  const readinessOf = async (senderId) =>
    tenant.read(`${await caseAbout(tenant, { senderId })}/validate`);

  const readiness = await readinessOf('person');
  expect(readiness.parties[0]).toMatchObject({
    sources: ['payments', 'identity'],
    details: { bvn: '********222', person: { lastName: 'Testcase', birthDate: '1990-04-17' } },
  });
  expect(fieldsOf(readiness).filter((field) => field.startsWith('person.'))).toEqual(
    ['nationality', 'phone', 'occupation', 'identification.issuedOn', 'sourceOfWealth'].map(
      (field) => `person.${field}`,
    ),
  );
  expect(JSON.stringify(readiness)).not.toMatch(new RegExp(`${BVN}|${NIN}`));
  expect((await readinessOf('tester')).parties[0].sources).toEqual(['payments']);
  expect((await readinessOf('firm')).parties[0].details).toMatchObject({
    kind: 'company',
    company: { registrationNumber: expect.stringContaining('1234567') },
  });
});

test("choosing another kind of document does not keep the verified one's number", async () => {
  await connect(tenant, 'dojah', dojah);
  const live = await tenant.identity('production');
  await verify(live, kyc(['bvn'], { nin: NIN }, { external_ref: 'person' }));
  const goaml = await caseAbout(tenant, { senderId: 'person' });
  const [{ account }] = (await tenant.read(`${goaml}/validate`)).parties;
  const choose = async (kind) => {
    const parties = [{ account, person: { identification: { kind } } }];
    return fieldsOf(await put(tenant, `${goaml}/enrichment`, { parties }));
  };
  expect(await choose('passport')).toContain('person.identification.number');
  expect(await choose('nationalId')).not.toContain('person.identification.number');
});

test('numbers are stored encrypted, and sending back their masks changes nothing', async () => {
  await setUpFiling(tenant);
  const goaml = await caseAbout(tenant);
  const [{ account, details }] = (await complete(tenant, goaml)).parties;
  await put(tenant, `${goaml}/enrichment`, { parties: [{ account, ...details }] });
  const { xml } = await xmlAt(tenant, goaml);
  expect(xml).toContain(`<client_number>${HOLDER_BVN}</client_number>`);
  expect(xml).toContain('<number>A04412093</number>');
  expect(await product.dump()).not.toMatch(new RegExp(`${HOLDER_BVN}|A04412093|Ọláyínká`));

  const cleared = { parties: [{ account, person: { occupation: '' } }] };
  expect(fieldsOf(await put(tenant, `${goaml}/enrichment`, cleared))).toEqual([
    'person.occupation',
  ]);
});

test('a payment with no rate holds the report up until there is one', async () => {
  await setUpFiling(tenant);
  const goaml = await caseAbout(tenant, { amount: 100, currency: 'USD' });
  const { items } = await complete(tenant, goaml);
  expect(items).toMatchObject([{ field: 'rate', route: 'PATCH /api/v1/orgs/settings' }]);
  await tenant.patch('/orgs/settings', { fxRates: { USD: '1550.25' } }).expect(200);
  expect((await xmlAt(tenant, goaml)).xml).toMatch(
    /<amount_local>155025.00<.*<foreign_amount>100.00<.*<foreign_exchange_rate>1550.25</s,
  );
});

test('a Nigerian report whose local currency is not the naira has a warning', async () => {
  await tenant.patch('/orgs/settings', { baseCurrency: 'USD' }).expect(200);
  const { warnings } = await tenant.read(`${await caseAbout(tenant)}/validate`);
  expect(warnings).toContainEqual(expect.stringContaining('Local amounts are in USD'));
});

test("bad input, and another tenant's payment, are refused", async () => {
  const goaml = await caseAbout(tenant);
  const [{ account }] = (await tenant.read(`${goaml}/validate`)).parties;
  const { transactionId } = await (await product.register()).decide(payment());
  const refusals = [
    ['context', { transactionIds: [transactionId] }],
    ['context', { suspicionConfirmedAt: '2999-01-01T00:00:00Z' }],
    ['context', { reason: 'x'.repeat(4001) }],
    ['enrichment', { parties: [{ account: '058:stranger', branch: 'Ikeja' }] }],
    ['enrichment', { parties: [{ account, bvn: '123' }] }],
    ['enrichment', { parties: [{ account, person: { birthDate: '1990-02-30' } }] }],
  ];
  for (const [part, body] of refusals)
    await tenant.send('put', `${goaml}/${part}`, body).expect(400);
});

describe("the regulator's schema", () => {
  test('gives the code lists in any encoding, and a code outside them is listed', async () => {
    for (const encoding of ['utf-8', 'utf-16', 'iso-8859-1']) {
      const file = iconv.encode(smallSchema().replace('UTF-8', encoding), encoding);
      const { body } = await uploadSchema(tenant, file).expect(200);
      expect(body.data.schema.codeLists.funds_type).toEqual([
        { code: 'A', label: 'Dépôt' },
        { code: 'K', label: 'Cash' },
        { code: 'L', label: null },
      ]);
    }
    await setUpFiling(tenant);
    const goaml = await caseAbout(tenant);
    expect((await complete(tenant, goaml)).validation.xsd).toBe('passed');
    await tenant.patch(`${FILINGS}/settings`, { codes: { funds: 'a' } }).expect(200);
    expect(await tenant.read(`${goaml}/validate`)).toMatchObject({
      items: [{ field: 'codes.funds', message: expect.stringContaining("regulator's list") }],
      validation: { xsd: 'not_run' },
    });
  });

  test('is applied to every export, and its complaint is traced to the field', async () => {
    await setUpFiling(tenant);
    const goaml = await caseAbout(tenant);
    await complete(tenant, goaml);
    await xmlAt(tenant, goaml);
    await uploadSchema(tenant, smallSchema({ clientNumber: '9[0-9]{10}' })).expect(200);
    const readiness = await tenant.read(`${goaml}/validate`);
    expect(readiness).toMatchObject({ items: [{ field: 'bvn' }], validation: { xsd: 'failed' } });
    expect(JSON.stringify(readiness)).not.toContain(HOLDER_BVN);
    await tenant.get(goaml).expect(409);

    await uploadSchema(tenant, smallSchema({ firstElement: 'schema_version' })).expect(200);
    expect((await tenant.read(`${goaml}/validate`)).items).toMatchObject([{ section: 'schema' }]);
    await tenant.delete(`${FILINGS}/schema`).expect(200);
    await xmlAt(tenant, goaml);
  });

  test.each([
    ['not well-formed', smallSchema().slice(0, -20)],
    ['not well-formed', '%PDF-1.7'],
    ['not a schema', '<report/>'],
    ['no <report>', smallSchema().replace('"report"', '"invoice"')],
    ['DOCTYPE', smallSchema().replace('?>', '?><!DOCTYPE a [<!ENTITY x "y">]>')],
    ['one file', smallSchema().replace('<xs:element', '<xs:include schemaLocation="b.xsd"/>$&')],
    ['not a usable XSD', smallSchema().replace('xs:int', 'missing_type')],
  ])('is refused as %s', async (reason, content) => {
    const { body } = await uploadSchema(tenant, content).expect(400);
    expect(body.detail).toContain(reason);
    expect((await tenant.read(`${FILINGS}/settings`)).data.schema).toBeNull();
  });
});
