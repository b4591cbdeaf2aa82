import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { addMember } from '../support/accounts.js';
import { csvOf, importedBy, importFile, IMPORTS, inspect, startRun } from '../support/imports.js';
import { at, payment, times } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { useBrowser } from './visitor.js';

const product = useProduct({ settings: { IMPORT_BATCH_ROWS: '2' } });
const open = useBrowser(product);

const STATEMENT = [
  'Harmattan Bank statement',
  '',
  'Date;Reference;Narration;Other side;Channel;Debit;Credit;Branch',
  '03/04/2025;R1;Rent;Bisi Lettings;Transfer;1.500,50;;Yaba',
  '04/04/2025;R2;Salary;<b>Kola Mills</b>;Transfer;;9.000,00;Yaba',
  '05/04/2025;R3;Groceries;Corner Shop;Till;250,25;;Ikeja',
  '06/04/2025;R4;Fuel;Ring Road Fuel;POS;12,3x;;Ikeja',
  '',
  '07/04/2025;R5;Airtime;Wave Mobile;USSD;100,00;;Yaba',
].join('\r\n');

async function drop(visitor, ...files) {
  const dataTransfer = await visitor.page.evaluateHandle((dropped) => {
    const transfer = new DataTransfer();
    for (const [name, text] of dropped) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await visitor.page.getByText('Drop a CSV file here').dispatchEvent('drop', { dataTransfer });
}

async function chooseByKeyboard(visitor, name, text) {
  const chooser = visitor.page.waitForEvent('filechooser');
  await visitor.page.getByLabel('Source', { exact: true }).focus();
  await visitor.page.keyboard.press('Tab');
  await visitor.page.keyboard.press('Space');
  await (await chooser).setFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
}

function select(visitor, name, label) {
  return visitor.page.getByLabel(name, { exact: true }).selectOption({ label });
}

async function pick(visitor, name, option) {
  const input = visitor.page.getByRole('combobox', { name, exact: true });
  await input.click();
  await input.fill(option);
  await visitor.page
    .getByRole('option', { name: option, exact: true })
    .and(visitor.page.locator('div'))
    .click();
}

function seesRow(visitor, table, text) {
  const rows = visitor.page.getByRole('table', { name: table, exact: true }).getByRole('row');
  return rows.filter({ hasText: text }).first().waitFor();
}

async function seesCounts(visitor, counts) {
  for (const [name, count] of Object.entries(counts)) {
    const tile = visitor.page.getByRole('group', { name, exact: true });
    await tile.getByText(String(count), { exact: true }).waitFor();
  }
}

async function downloadRejected(visitor) {
  const [download] = await Promise.all([
    visitor.page.waitForEvent('download'),
    visitor.follow('Download rejected rows'),
  ]);
  return fs.readFileSync(await download.path(), 'utf8');
}

test('a statement is dropped, mapped, checked and imported', async () => {
  const tenant = await product.register();
  const visitor = await open('/transactions', tenant);
  const { page } = visitor;
  await visitor.follow('Imports');
  await visitor.sees('No file has been imported yet.');
  await visitor.fill({ Source: 'Main account' });
  await drop(visitor, ['april.csv', STATEMENT]);

  await visitor.isAt('Import april.csv');
  await visitor
    .section('File')
    .getByText(/Encoding utf-8.*Delimiter Semicolon.*Header row 3/)
    .waitFor();
  await visitor.sees('"03/04/2025" on line 4 is ambiguous');
  expect(await visitor.button('Check every row').isDisabled()).toBe(true);
  await visitor.inspect('import-questions');
  await page.getByRole('radio', { name: 'Month first' }).check();
  await visitor.fill({ 'Which account is this a statement of?': '0123456789' });
  await seesRow(visitor, 'Parsed rows', /4 Mar 2025, 00:00:00₦1,500.50Debit0123456789/);
  await page.getByRole('radio', { name: 'Day first' }).check();
  await seesRow(visitor, 'Parsed rows', /3 Apr 2025, 00:00:00₦1,500.50/);
  await visitor.wasRefused();

  await pick(visitor, 'Add a field', 'Counterparty name');
  expect(await page.getByRole('combobox', { name: 'Add a field' }).inputValue()).toBe('');
  await select(visitor, 'Counterparty name column', 'Other side');
  await seesRow(visitor, 'Parsed rows', /₦9,000.00Credit<b>Kola Mills<\/b>0123456789/);
  await select(visitor, 'Channel “Till” means', 'POS');
  await seesRow(visitor, 'Parsed rows', /₦250.25.*Corner ShopPOS/);
  await seesRow(visitor, 'Parsed rows', /Invalid Debit “12,3x”/);
  await pick(visitor, 'Keep a column as metadata', 'Branch');
  await visitor.inspect('import-mapping');

  await visitor.press('Check every row');
  await seesCounts(visitor, { Rows: 5, Valid: 4, Invalid: 1, 'Other lines skipped': 1 });
  await seesRow(visitor, 'Sums', 'NGN₦1,850.75₦9,000.00');
  await seesRow(visitor, 'Errors', /^7Debit12,3xThe /);
  expect(await downloadRejected(visitor)).toContain('Ring Road Fuel');

  await visitor.press('Back to the mapping');
  await seesRow(visitor, 'Parsed rows', /Corner ShopPOS/);
  await visitor.press('Check every row');

  await visitor.fill({ 'Most invalid rows': '0' });
  await visitor.press('Apply and check again');
  await visitor.sees('more invalid rows (1) than the guardrail allows (0)');
  expect(await visitor.button('Import 4 rows').count()).toBe(0);
  await visitor.fill({ 'Most invalid rows': '1' });
  await visitor.press('Apply and check again');
  await page.getByLabel('Save the mapping as a new profile').check();
  await visitor.fill({ 'Profile name': 'Harmattan' });
  await visitor.inspect('import-check');
  await visitor.press('Import 4 rows');

  await visitor.sees('Completed');
  await seesCounts(visitor, { Imported: 4, Invalid: 1 });
  expect(await downloadRejected(visitor)).toContain('12,3x');
  await visitor.inspect('import-run');
  const [run] = (await tenant.read(IMPORTS)).data;
  expect(run).toMatchObject({ sourceLabel: 'Main account', guardrails: { maxInvalidRows: 1 } });
  const [first] = await importedBy(tenant, run);
  expect((await tenant.read(`/transactions/${first.id}`)).data).toMatchObject({
    timestamp: '2025-04-02T23:00:00.000Z',
    sender: { accountNumber: '0123456789' },
    metadata: { Branch: 'Yaba' },
  });

  await tenant.decide(payment());
  await visitor.follow('View payments');
  await visitor.sees('Only the payments of one import.');
  await seesRow(visitor, 'Transactions', 'Bisi Lettings');
  expect(await page.locator('tbody tr').count()).toBe(4);
  await visitor.press('Clear filters');
  await page.locator('tbody tr').nth(4).waitFor();
  expect(await page.getByRole('img', { name: 'Imported' }).count()).toBe(4);
  await visitor.inspect('import-payments');
  await visitor.follow(first.externalId);
  await visitor.follow('CSV import');
  await visitor.isAt('april.csv');

  // The profile answers every question the next time, and the rows are known.
  await visitor.follow('Imports');
  await seesRow(visitor, 'Runs', /april.csv.*Completed5 of 5 rows/);
  await seesRow(visitor, 'Profiles', 'HarmattanMain account');
  await visitor.inspect('imports');
  await chooseByKeyboard(visitor, 'again.csv', STATEMENT);
  await visitor.sees('from the profile Harmattan');
  await visitor.press('Check every row');
  await seesCounts(visitor, { Valid: 0, Duplicate: 4 });
  await visitor.sees('The file has no new, valid row to import.');
  await page.getByLabel('Allow no duplicates').check();
  await visitor.press('Apply and check again');
  await visitor.sees('The file has duplicates (4), and the guardrail allows none.');
  await visitor.follow('Cancel');

  await visitor.press('Rename');
  await visitor.fill({ Name: 'Harmattan current' }, visitor.dialog);
  await visitor.press('Save', visitor.dialog);
  await seesRow(visitor, 'Profiles', 'Harmattan current');
  await visitor.pressAndConfirm('Delete');
  await visitor.sees('No profiles yet.');
});

test('a workbook is refused by name, and a layout can be overruled', async () => {
  const visitor = await open('/imports', await product.register());
  await drop(visitor, ['a.csv', 'a,b'], ['b.csv', 'a,b']);
  await visitor.sees('Drop one file at a time.');
  await drop(visitor, ['april.xlsx', 'PK\x03\x04 not really a workbook']);
  await visitor.sees(/april.xlsx was not read. The file is an Excel workbook/);
  await visitor.wasRefused();
  await visitor.inspect('import-refused');

  await drop(visitor, ['one.csv', csvOf([payment()])]);
  await seesRow(visitor, 'Parsed rows', '₦');
  await visitor.press('Set the layout');
  await visitor.fill({ Encoding: 'klingon' }, visitor.dialog);
  await visitor.press('Read again');
  await visitor.sees('Must be the name of an encoding');
  await visitor.wasRefused();
  await visitor.fill({ Encoding: 'windows-1252' }, visitor.dialog);
  await visitor.press('Read again');
  await visitor.sees('Encoding windows-1252');

  await select(visitor, 'Timestamp column', 'No column');
  await visitor.sees('Timestamp column is required');
  await visitor.wasRefused();
  expect(await visitor.button('Check every row').isDisabled()).toBe(true);
});

test('a run fails, and is canceled, retried, purged and deleted', async () => {
  const tenant = await product.register();
  const payments = times(8, (index) => payment({ timestamp: at(index) }));
  const upload = await inspect(tenant, csvOf(payments));
  // The database refuses the last payment, so the run fails with its other batches stored.
  await product.sql(
    `ALTER TABLE transactions ADD CONSTRAINT fault CHECK (external_id <> '${payments.at(-1).id}')`,
  );
  const run = await startRun(tenant, upload);
  const visitor = await open(`/imports/${run.id}`, tenant);
  await visitor.section('Progress').getByRole('alert').waitFor();
  await visitor.sees('6 of 8 rows');
  await visitor.inspect('import-failed');
  await product.sql('ALTER TABLE transactions DROP CONSTRAINT fault');

  // A run that is not due is taken by no worker, so it waits for as long as the test needs.
  await product.sql(
    `UPDATE import_runs SET status = 'PENDING', completed_at = NULL, failure_reason = NULL,
       due_at = now() + interval '1 day' WHERE id = $1`,
    [run.id],
  );
  await visitor.page.reload();
  await visitor.sees('Waiting');
  await visitor.press('Cancel run');
  await visitor.sees('before it was canceled');
  await visitor.press('Retry');
  await visitor.sees('Completed');
  await seesCounts(visitor, { Imported: 8 });

  await visitor.pressAndConfirm('Purge file');
  await visitor.sees('File purged');
  await visitor.pressAndConfirm('Delete run');
  await visitor.sees('No file has been imported yet.');
  expect((await tenant.read('/transactions')).total).toBe(8);
});

test('an analyst cannot remove a run or a profile, and a viewer sees no imports', async () => {
  const tenant = await product.register();
  const run = await importFile(tenant, csvOf([payment()]), { saveMappingProfile: true });
  const analyst = await open('/imports', await addMember(tenant, 'ANALYST'));
  await analyst.button('Rename').waitFor();
  expect(await analyst.button('Delete').count()).toBe(0);
  await analyst.follow('payments.csv');
  await analyst.sees('View payments');
  expect(await analyst.page.getByRole('main').getByRole('button').count()).toBe(0);

  const viewer = await open(`/transactions?importId=${run.id}`, await addMember(tenant, 'VIEWER'));
  await viewer.page.getByRole('img', { name: 'Imported' }).waitFor();
  expect(await viewer.page.getByRole('link', { name: /import/i }).count()).toBe(0);
  await viewer.page.goto('/imports');
  await viewer.sees('Your role cannot see imports.');
});
