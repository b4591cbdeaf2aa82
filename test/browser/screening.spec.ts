import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { addMember } from '../support/accounts.js';
import { eventually } from '../support/eventually.js';
import { hold, holdingTenant, openCase } from '../support/held.js';
import { DAY, party, payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { writeUnList } from './un-list.js';
import { useBrowser } from './visitor.js';

// Lists belong to the installation, so each test here builds on the loads of those before it.
const product = useProduct();
const open = useBrowser(product);

const ZORVAN = {
  id: 1,
  name: 'Zorvan Quillfeather',
  alias: 'Tarquin Velmorath',
  remarks: '<b>Invented</b>',
};
const YSOLDE = { id: 2, name: 'Ysolde Brackenthorpe' };
const OSWIN = { id: 3, name: 'Oswin Drakemoor' };
const KESTREL = { id: 4, name: 'Kestrel Vandermolen' };

async function load(tenant, people, publishedAt?) {
  await product.run('lists', 'import', writeUnList(people, publishedAt));
  await eventually(async () => {
    const { body } = await tenant.post('/screening/search', { name: people.at(-1).name });
    expect(body.data).toHaveLength(1);
  });
}

function payTo(tenant, id, name) {
  return hold(tenant, { id, channel: 'MOBILE', receiver: party(undefined, { name }) });
}

async function submitDialog(visitor, label) {
  await visitor.press(label, visitor.dialog);
  await visitor.dialog.waitFor({ state: 'detached' });
}

async function compare(visitor, listed, expected) {
  await visitor.press(`Compare with ${listed}`);
  await visitor.section('List entry').getByText(expected).waitFor();
}

async function upload(visitor, text) {
  const file = { name: 'entries.csv', mimeType: 'text/csv', buffer: Buffer.from(text) };
  await visitor.page.getByLabel('CSV file').setInputFiles(file);
  await visitor.press('Upload');
}

test('while no list is loaded, nothing reads as clear', async () => {
  const tenant = await product.register();
  const { transactionId } = await tenant.decide(payment());
  const ada = await open(`/transactions/${transactionId}`, tenant);
  await ada.sees('Not checked, as no list was loaded at the time: sanctions, PEPs.');
  expect(await ada.section('List warning').innerText()).not.toContain('PEP');
  await ada.follow('See the lists');
  expect(await ada.copyable('Update command')).toBe('maigadi lists update');
  expect(await ada.copyable('Import command')).toBe('maigadi lists import FILE');
  await ada.inspect('lists-empty');

  await ada.follow('Search');
  await ada.fill({ Name: ZORVAN.name });
  await ada.page.keyboard.press('Enter');
  await ada.sees('that does not clear the name');

  await ada.follow('Settings');
  await ada.page.getByLabel('Screen against sanctions lists').uncheck();
  await ada.save('Screening', {});
  await ada.section('List warning').waitFor({ state: 'detached' });
  expect(await tenant.read('/orgs/me')).toMatchObject({
    sanctionsScreening: false,
    pepScreening: true,
  });
  const viewer = await open('/settings', await addMember(tenant, 'VIEWER'));
  expect(await viewer.page.getByLabel('Screen wallets').isDisabled()).toBe(true);
  await viewer.inspect('screening-settings');
});

test('a stale list and a refused load are reported, and a search result is compared', async () => {
  const tenant = await product.register();
  await load(tenant, [ZORVAN, YSOLDE], new Date(Date.now() - 30 * DAY * 1000));
  await product.run('lists', 'import', writeUnList([]));
  const ada = await open('/screening/lists', tenant);
  await ada.section('List warning').getByText('A list is stale').waitFor();
  await ada.sees('Last load refused');
  await ada.sees('No PEP list is loaded');
  await ada.inspect('lists');
  await ada.press('2 added, 0 changed, 0 removed');
  await ada.dialog.getByText(YSOLDE.name).waitFor();
  await ada.press('Close', ada.dialog);

  await ada.follow('Search');
  await ada.fill({ Name: 'Dr Velmorath Tarquin', 'Birth date': '1971-13', Country: 'td' });
  await ada.press('Search');
  await ada.sees('a real date');
  await ada.wasRefused();
  await ada.fill({ 'Birth date': '1971' });
  await ada.press('Search');
  await ada.sees(`Matched as ${ZORVAN.alias}`);
  expect(new URL(ada.page.url()).search).toBe('?countryCode=TD');
  await ada.inspect('search');
  await compare(ada, ZORVAN.alias, '<b>Invented</b>');
  expect(await ada.section('List entry').innerText()).toMatch(/Velmorath Matched[^]*1971[^]*Chad/);
  await ada.inspect('comparison');
  await ada.page.keyboard.press('Escape');
  await ada.page.locator('button:focus', { hasText: 'Compare' }).waitFor();
});

test('a lead keeps the own list, and an analyst only reads it', async () => {
  const tenant = await product.register();
  const ada = await open('/screening/own-list', tenant);
  const { page } = ada;
  await ada.sees('Nothing is listed yet.');
  await ada.press('Add an entry');
  await ada.dialog.getByLabel('Type').selectOption('ACCOUNT');
  await ada.fill({
    Value: '0123456789',
    'Bank code': '058',
    Reason: 'A mule',
    'Last day': '2099-03-31',
  });
  await ada.inspect('own-add');
  await submitDialog(ada, 'Add');
  await page.getByRole('row', { name: /0123456789.*Block.*31 Mar 2099, 23:59/ }).waitFor();

  await ada.press('Upload CSV');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    ada.follow('Download the template'),
  ]);
  const header = fs.readFileSync(await file.path(), 'utf8');
  expect(header).toBe('type,value,bankCode,reason,side,action,expiresAt,list\r\n');
  await upload(ada, `${header}BVN,12,,Short,,,,\r\nNAME,Ike Eze,,Fraud,,BLOCK,,\r\n`);
  await ada.sees(/^Line 2: value/);
  await ada.sees(/^Line 3: action/);
  await ada.wasRefused();
  await ada.inspect('own-upload');
  await upload(ada, `${header}DEVICE,d-1,,Emulator,,,,\r\nNAME,Ike Eze,,Fraud,,,,\r\n`);
  await ada.sees('2 added, 0 changed');
  await ada.press('Done');

  await product.sql(
    "UPDATE own_entries SET expires_at = now() - interval '1 day' WHERE value = 'd-1'",
  );
  await page.reload();
  await page.getByRole('row', { name: /d-1.*Expired/ }).waitFor();
  await ada.inspect('own-list');
  const { transactionId } = await tenant.decide(payment({ receiver: party('0123456789') }));
  await page.getByLabel('Type').selectOption('ACCOUNT');
  await page.waitForURL(/type=ACCOUNT/);
  await ada.sees('1 in all');
  await ada.pressAndConfirm('Remove');
  await ada.sees('No entries match.');
  await page.goto(`/transactions/${transactionId}`);
  await compare(ada, '0123456789', 'The entry was removed');

  const analyst = await open('/screening/own-list', await addMember(tenant, 'ANALYST'));
  await analyst.sees('Ike Eze');
  expect(await analyst.page.locator('main button').allInnerTexts()).toEqual(['Previous', 'Next']);
});

test('only a lead releases a sanctions hit, by itself and with a reason', async () => {
  const tenant = await holdingTenant(product);
  const hit = await payTo(tenant, 'pay-1', ZORVAN.name);
  await hold(tenant, { id: 'pay-2' });
  await load(tenant, [{ ...ZORVAN, remarks: 'Amended' }, YSOLDE, OSWIN]);

  const analyst = await open(hit.path, await addMember(tenant, 'ANALYST'));
  await analyst.sees('Escalate it.');
  await analyst.button('Stop payment').waitFor();
  expect(await analyst.button('Release payment').count()).toBe(0);
  await analyst.inspect('sanctions-alert');
  expect(await analyst.section('List warning').count()).toBe(0);
  await compare(analyst, ZORVAN.name, 'The entry has changed since.');

  const ada = await open('/alerts?show=held', tenant);
  await ada.page.getByLabel('Select all on this page').check();
  await ada.press('Close selected');
  await ada.dialog.getByLabel('False positive').check();
  await ada.sees('This leaves out 1 alert with a sanctions hit.');
  await submitDialog(ada, 'Release payment');
  await ada.sees(/Changed 1 alert\. 1 refused:\s*pay-1: A sanctions hit/);

  await ada.follow('pay-1');
  await ada.press('Release payment');
  await ada.sees('clears the name hits for that customer');
  await ada.press('Release payment', ada.dialog);
  await ada.dialog.locator('textarea:invalid').waitFor();
  await ada.fill({ Reason: 'Born in another decade.' });
  await ada.inspect('sanctions-release');
  // The entry was amended while the payment waited, which makes it a new hit, refused once.
  await ada.press('Release payment', ada.dialog);
  await ada.dialog.getByText('has a new hit').waitFor();
  await ada.wasRefused();
  await submitDialog(ada, 'Release payment');
  expect((await tenant.detail(hit.transactionId)).finalDecision).toBe('ALLOW');

  await ada.follow('Cleared hits');
  await ada.isAt('Cleared hits');
  await ada.sees('Born in another decade.');
  await ada.inspect('cleared-hits');
  // Each edition of the entry was cleared.
  const cleared = ada.page.getByRole('row', { name: ZORVAN.name });
  await ada.pressAndConfirm('Withdraw', cleared.first());
  await cleared.nth(1).waitFor({ state: 'detached' });
  await ada.pressAndConfirm('Withdraw');
  await ada.sees('No hit is cleared.');
});

test('an alert from a list change is about the customer, and settles no payment', async () => {
  const tenant = await holdingTenant(product);
  const held = await hold(tenant, {
    id: 'pay-1',
    sender: party(undefined, { name: KESTREL.name }),
  });
  await load(tenant, [ZORVAN, YSOLDE, OSWIN, KESTREL]);
  const ada = await open('/alerts', tenant);
  await ada.sees('After a list changed');
  await ada.inspect('list-change-queue');
  await ada.follow(`Customer ${KESTREL.name}`);
  await ada.isAt(`Alert on customer ${KESTREL.name}`);
  await ada.sees('For context only.');
  await ada.inspect('list-change-alert');
  const path = new URL(ada.page.url()).pathname;
  await ada.press('Close alert');
  await ada.sees('No payment is held');
  await ada.dialog.getByText(`Customer ${KESTREL.name}`).waitFor();
  await ada.press('Cancel');

  await openCase(tenant, held);
  await ada.page.goto(await openCase(tenant, { path }));
  await ada.button(`Compare with ${KESTREL.name}`).waitFor();
  await ada.inspect('list-change-case');
  await ada.press('Close case');
  await ada.sees('Close its alert by itself.');
  expect(await ada.dialog.getByLabel('False positive').count()).toBe(0);
  await ada.press('Cancel');
  await ada.press('Close alert');
  await ada.dialog.getByLabel('Suspicious').check();
  await submitDialog(ada, 'Close the alert');
  expect((await tenant.detail(held.transactionId)).finalDecision).toBe('REVIEW');
});
