import fs from 'node:fs';
import path from 'node:path';
import { endOf, inspect, startRun, validate } from '../support/imports.js';
import { useProduct } from '../support/product.js';

const FOLDER = path.join(process.env.REFERENCE_DATA, 'csv');
const PAYMENTS = {
  ...{ 'be-kbc': 1, 'ca-bmo': 4, 'ch-ubs': 3, 'cz-raiffeisen': 1, 'de-gls': 1, 'hk-hsbc': 10 },
  ...{ 'hu-erste': 2, 'ng-opay': 18, 'psp-payoneer': 2, 'psp-stripe': 5, 'sg-ocbc': 8 },
  ...{ 'uk-barclaycard-headerless': 1, 'uk-card-pending': 10, 'us-schwab': 4, 'wallet-alipay': 10 },
};

const product = useProduct();

let tenant;
beforeAll(async () => {
  tenant = await product.register();
});

const inspectFile = (name) => inspect(tenant, fs.readFileSync(path.join(FOLDER, `${name}.csv`)));
const defaultsFor = (name) => ({ 'sender.accountNumber': name, 'receiver.accountNumber': '0099' });

test('every sample export has a count', () => {
  const files = fs.readdirSync(FOLDER).filter((file) => file.endsWith('.csv'));
  expect(files.sort()).toEqual(Object.keys(PAYMENTS).map((name) => `${name}.csv`));
});

test("OPay's debits and credits add up to its own summary", async () => {
  const mappings = { timestamp: 'Trans. Date', amount: 'Debit(₦)' };
  const settings = { mappings, defaults: defaultsFor('totals') };
  const { totals } = await validate(tenant, await inspectFile('ng-opay'), settings);
  expect(totals).toMatchObject([{ currency: 'NGN', debits: '6623.00', credits: '14000.00' }]);
});

test.each(Object.entries(PAYMENTS))('%s imports %i payments as suggested', async (name, count) => {
  const upload = await inspectFile(name);
  const run = await startRun(tenant, upload, {
    mappings: upload.suggestedMappingProfile.mappings,
    defaults: defaultsFor(name),
    ...(name === 'psp-payoneer' && { dateOrder: 'MDY' }),
  });
  const counts = { totalRows: count, validRows: count };
  expect(await endOf(tenant, run)).toMatchObject({ status: 'COMPLETED', ...counts });
});
