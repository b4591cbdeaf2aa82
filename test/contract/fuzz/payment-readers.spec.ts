import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { forward, nipFields, nipXml, pacs008 } from '../../support/adapters.js';
import { csvOf, endOf, IMPORTS, upload } from '../../support/imports.js';
import { payment } from '../../support/payments.js';
import { useProduct } from '../../support/product.js';
import { fileDamage, inBrief } from './damaged-files.js';
import { oddValueFor, toJson } from './odd-values.js';
import { placesIn } from './places.js';
import { HANG_MS, runs, TEST_TIMEOUT_MS } from './runs.js';

const STATEMENT = `Statement of account
Date;Narration;Beneficiary;Debit;Credit;Balance
14/03/2024 10:15;"Rent; March";Renée Okafor;1.500,00;;8.500,00
15/03/2024 11:00;Salary;Sample Ltd;;2.000,50;10.500,50
`;
const DEFAULTS = { 'account.number': '0011223344', currency: 'NGN', channel: 'TRANSFER' };

const product = useProduct({ settings: { LOG_LEVEL: 'error' } });
const runsStarted = [];
let tenant;
beforeAll(async () => {
  tenant = await product.register();
});

/** The body of a success, or nothing after a refusal. */
async function answerTo(request, content) {
  const { status, body } = await request.timeout(HANG_MS);
  if (status >= 500) throw new Error(`${status} for ${inBrief(content)}`);
  return status < 300 ? body : undefined;
}

/** Takes a file as far as it goes, and gives its run if one began. */
async function importCsv(content, defaults) {
  const { uploadToken } = (await answerTo(upload(tenant, content), content)) ?? {};
  const post = (step) =>
    answerTo(tenant.post(`${IMPORTS}/${step}`, { uploadToken, defaults }), content);
  const run = uploadToken && (await post('validate')) && (await post('runs'));
  if (run) runsStarted.push(run.data);
  return run;
}

function sendXml(adapter, content) {
  return answerTo(forward(tenant, adapter, Buffer.from(content)), content);
}

const READERS = [
  ['an export of payments', 40, () => csvOf([payment(), payment()]), (file) => importCsv(file, {})],
  ['a bank statement', 40, () => STATEMENT, (file) => importCsv(file, DEFAULTS)],
  ['NIP XML', 150, () => nipXml(nipFields()), (xml) => sendXml('nip', xml)],
  ['ISO 20022 XML', 150, () => pacs008([{ amount: '10.50' }]), (xml) => sendXml('iso20022', xml)],
  [
    "an organization's own list",
    100,
    () =>
      `type,value,reason,expiresAt\nNAME,Bala ${randomUUID()},Fraud,2999-01-01\nBVN,22233344455,Mule,\n`,
    (file) =>
      answerTo(
        tenant.post('/screening/own-entries/upload').attach('file', Buffer.from(file), 'a.csv'),
        file,
      ),
  ],
];

test.each(READERS)(
  '%s is read or refused, however it is damaged',
  async (name, count, sample, read) => {
    expect(await read(sample())).toBeDefined();
    const property = fc.asyncProperty(fileDamage, async (damage) => {
      await read(damage(sample()));
    });
    await fc.assert(property, runs(name, count));
  },
  TEST_TIMEOUT_MS,
);

test(
  "each adapter's example is decided or refused, with any value in any place",
  async () => {
    const { data: adapters } = await tenant.read('/transactions/adapters');
    for (const { key, examplePayload } of adapters) {
      await forward(tenant, key, examplePayload).expect(200);
      const places = placesIn({}, examplePayload).slice(1);
      const payloads = fc
        .constantFrom(...places)
        .chain((place) => oddValueFor(place).map(place.put));
      const property = fc.asyncProperty(payloads.map(toJson), async (json) => {
        await answerTo(forward(tenant, key, json).type('json'), json);
      });
      await fc.assert(property, runs(key, 40));
    }
  },
  TEST_TIMEOUT_MS,
);

test(
  'every import that began came to an end, and the server logged no error',
  async () => {
    for (const run of runsStarted) await endOf(tenant, run);
    expect(product.loggedErrors()).toEqual([]);
  },
  TEST_TIMEOUT_MS,
);
