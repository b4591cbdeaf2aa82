import iconv from 'iconv-lite';
import { importedBy, importFile, IMPORTS, inspect, upload, validate } from '../support/imports.js';
import { useProduct } from '../support/product.js';

const product = useProduct();

let tenant;
let accounts = 0;
beforeAll(async () => {
  tenant = await product.register();
});

/** Canonical defaults alone, for an account that no other case uses. */
function newAccount() {
  const parties = { 'sender.accountNumber': `00${++accounts}`, 'receiver.accountNumber': '0099' };
  return { defaults: { currency: 'NGN', channel: 'TRANSFER', ...parties } };
}

async function paymentsOf(content, settings = {}) {
  const run = await importFile(tenant, content, { ...newAccount(), ...settings });
  expect(run).toMatchObject({ status: 'COMPLETED', invalidRows: 0 });
  return importedBy(tenant, run);
}

async function refusalOf(content, settings = {}) {
  const { uploadToken } = await inspect(tenant, content);
  const body = { uploadToken, ...newAccount(), ...settings };
  return (await tenant.post(`${IMPORTS}/runs`, body).expect(400)).body.errors;
}

/** A file with a row a day, of the given cells. */
function daily(header, ...rows) {
  const lines = rows.map((row, index) => `2024-05-1${index};${row}`);
  return [`Date;${header}`, ...lines].join('\r\n');
}

const debit = (amount, more = {}) => ({ amount, transactionType: 'DEBIT', ...more });
const credit = (amount) => ({ amount, transactionType: 'CREDIT' });

test.each([
  [
    'grouping, currency signs and types in any case',
    daily('Amount;Type', '25,000;Debit', '₦1,500.00;debit', 'NGN 2,300.50;cREDIT'),
    [debit(25_000), debit(1500), credit(2300.5)],
  ],
  [
    'a number by the format of its column',
    daily('Amount', '1.000', '1.111,11'),
    [{ amount: 1000 }, { amount: 1111.11 }],
  ],
  [
    'each way to write a debit',
    daily('Amount', ' -110.7 €', '($30.00)', '1200.00-'),
    [debit(110.7, { currency: 'EUR' }), debit(30, { currency: 'USD' }), debit(1200)],
  ],
  ['a typographic minus', daily('Amount', '−100,00'), [debit(100)]],
  [
    'debits that are negative, beside unused credits',
    daily('Debit;Credit', '-40.00;0', '-41.00;--', '--;42.00'),
    [debit(40), debit(41), credit(42)],
  ],
  [
    "a local time in the organization's zone",
    'Date,Amount\n2024/8/29 23:16,5',
    [{ timestamp: '2024-08-29T22:16:00.000Z' }],
  ],
])('reads %s', async (_case, content, expected) => {
  expect(await paymentsOf(content)).toMatchObject(expected);
});

const TWO_ROWS = daily('Amount', '7', '8');

test.each([
  ['in UTF-16LE', iconv.encode(TWO_ROWS, 'utf-16le', { addBOM: true })],
  ['with a byte order mark before a quoted header', TWO_ROWS.replace('Date', '\ufeff"Date"')],
  ['with lines above the header', `Harmattan Bank\r\nPeriod;May 2024\r\n\r\n${TWO_ROWS}`],
  ['whose header ends in a comma', TWO_ROWS.replaceAll(';', ',').replace('Amount', 'Amount,')],
])('reads every row of a file %s', async (_case, content) => {
  expect(await paymentsOf(content)).toMatchObject([{ amount: 7 }, { amount: 8 }]);
});

test('counts an id that is there twice as one duplicate', async () => {
  const content = 'ID,Date,Amount\nt-1,2024-05-01,5\nt-2,2024-05-01,6\nt-1,2024-05-01,5';
  const run = await importFile(tenant, content, newAccount());
  expect(run).toMatchObject({ status: 'COMPLETED', totalRows: 3, validRows: 2, duplicateRows: 1 });
});

test('treats rows that share an id as the API would, and foretells it', async () => {
  const content = [
    'ID,Date,Amount,Status',
    ...['a,2024-05-01,50,pending', 'a,2024-05-02,50,completed', 'a,2024-05-03,50,'],
    ...['a,2024-05-04,6,refunded', 'a,2024-05-05,7,refunded', 'a,2024-05-05,7,refunded'],
    ...['b,2024-05-01,50,pending', 'b,2024-05-01,9,pending', 'b,2024-05-02,60,completed'],
  ].join('\n');
  const counts = { totalRows: 9, validRows: 5, duplicateRows: 4, conflictingRows: 2 };
  const settings = newAccount();
  expect(await validate(tenant, await inspect(tenant, content), settings)).toMatchObject(counts);
  const run = await importFile(tenant, content, settings);
  expect(run).toMatchObject(counts);
  expect(await importedBy(tenant, run)).toHaveLength(2);
});

test('imports two identical payments with no id, and neither a second time', async () => {
  const content = 'Date,Amount\n2024-05-01,5\n2024-05-01,5';
  const settings = newAccount();
  expect(await importFile(tenant, content, settings)).toMatchObject({ validRows: 2 });
  const again = await importFile(tenant, content, settings);
  expect(again).toMatchObject({ validRows: 0, duplicateRows: 2 });
});

test('refuses a file whose date is not mapped', async () => {
  const errors = await refusalOf(TWO_ROWS, { mappings: { amount: 'Amount' } });
  expect(errors).toMatchObject([{ path: 'mappings.timestamp' }]);
});

test('asks for the order of a date, and imports what it previewed', async () => {
  const content = 'Date,Amount\n22-04-24,5';
  expect(await refusalOf(content)).toMatchObject([{ path: 'dateOrder' }]);

  const { uploadToken } = await inspect(tenant, content);
  const settings = { ...newAccount(), dateOrder: 'DMY' };
  const preview = await tenant.post(`${IMPORTS}/preview`, { uploadToken, ...settings }).expect(200);
  const expected = { timestamp: '2024-04-21T23:00:00.000Z' };
  expect(preview.body.data.rows).toMatchObject([{ payment: expected }]);
  expect(await paymentsOf(content, settings)).toMatchObject([expected]);
});

test('follows hints about the layout, and refuses those that make no sense', async () => {
  const content = iconv.encode('2024-05-01~5~Łódź', 'windows-1250');
  const hints = { delimiter: '~', encoding: 'windows-1250', headerLine: '0' };
  expect((await inspect(tenant, content, hints)).sampleRows[0]['Column 3']).toBe('Łódź');
  const wrong = { delimiter: 'ab', encoding: 'base64', headerLine: 'top' };
  expect((await upload(tenant, content, wrong).expect(400)).body.errors).toHaveLength(3);
});
