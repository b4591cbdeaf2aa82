import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { addMember } from '../support/accounts.js';
import { eventually } from '../support/eventually.js';
import { hold, holdingTenant, openCase } from '../support/held.js';
import { party, payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { ALLOW_LOOPBACK, receiverFor } from '../support/receiver.js';
import { logIn } from '../support/tenant.js';
import { useBrowser } from './visitor.js';

const product = useProduct({ settings: ALLOW_LOOPBACK });
const open = useBrowser(product);

async function submitDialog(visitor, label) {
  await visitor.press(label, visitor.dialog);
  await visitor.dialog.waitFor({ state: 'detached' });
}

async function download(visitor, name) {
  const [file] = await Promise.all([visitor.page.waitForEvent('download'), visitor.follow(name)]);
  return fs.readFileSync(await file.path(), 'utf8');
}

test('a held payment arrives in the live queue, is released by keyboard and is delivered', async () => {
  const tenant = await holdingTenant(product);
  const receiver = await receiverFor(tenant);
  const ada = await open('/alerts', tenant);
  const { page } = ada;
  await ada.sees('No open alerts.');
  await ada.sees(/^Live$/);
  const held = await hold(tenant, {
    id: 'pay-1',
    amount: 250_000,
    receiver: party(undefined, { name: 'Ọláyínká Adé' }),
  });
  await ada.sees('pay-1');
  await page.keyboard.press('j');
  await hold(tenant, { id: 'pay-2' });
  await ada.sees('pay-2');
  await page.keyboard.press('a');
  await page.getByRole('row', { name: /pay-1.*Ada Obi.*left/ }).waitFor();

  await page.keyboard.press('r');
  await ada.sees('₦250,000.00 from Amina Bello to Ọláyínká Adé');
  expect(await ada.dialog.innerText()).toContain('It cannot be undone.');
  await ada.fill({ Reason: 'The customer confirmed it.' });
  await ada.inspect('release');
  await submitDialog(ada, 'Release payment');
  await page.getByRole('link', { name: 'pay-1' }).waitFor({ state: 'detached' });
  const [callback] = await receiver.callbacks(1);
  expect(JSON.stringify(callback)).toMatch(/"approved"/);

  await page.goto(`/transactions/${held.transactionId}`);
  await ada.section('Outcome').getByText('Released').waitFor();
  await ada.inspect('transaction-released');
  await ada.follow('See the alert');
  await ada.sees('The customer confirmed it.');
  expect(await ada.button('Stop payment').count()).toBe(0);

  await ada.follow('Deliveries');
  await ada.press('transaction.review_outcome');
  await ada.dialog.getByText('HTTP 200').waitFor();
  await ada.press('Replay');
  expect((await receiver.callbacks(2))[1]).toEqual(callback);
  await ada.inspect('delivery');
  await ada.press('Close', ada.dialog);
  await ada.press('Send a test event');
  await receiver.callbacks(3);
  await ada.inspect('deliveries');

  await ada.follow('Settings');
  await page.getByLabel('Issue challenges').check();
  await ada.save('Challenge policy', { 'Seconds to answer': '300' });
  await ada.inspect('challenge-policy');
  expect((await tenant.read('/orgs/me')).challengePolicy).toMatchObject({
    enabled: true,
    expiresInSeconds: 300,
  });
});

test('a hidden queue holds no stream open, and catches up when it is shown', async () => {
  const tenant = await holdingTenant(product);
  const ada = await open('/settings', tenant);
  const { page } = ada;
  const streams = new Set();
  page.on(
    'request',
    (request) => request.url().endsWith('/alerts/streaming') && streams.add(request),
  );
  page.on('requestfailed', (request) => streams.delete(request));
  const setVisibility = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await ada.follow('Alerts');
  await ada.sees(/^Live$/);
  expect(streams.size).toBe(1);

  await setVisibility('hidden');
  await eventually(() => expect(streams.size).toBe(0));
  await hold(tenant, { id: 'pay-1' });
  await setVisibility('visible');
  await ada.sees('pay-1');
  await ada.sees(/^Live$/);
});

test('an alert that a colleague has closed is read again when a move is refused', async () => {
  const tenant = await holdingTenant(product);
  const { path } = await hold(tenant, { id: 'pay-1' });
  const ada = await open(path, tenant);
  await ada.button('Escalate').waitFor();
  await tenant.patch(path, { status: 'FALSE_POSITIVE' }).expect(200);
  await ada.press('Escalate');
  await ada.button('Reopen').waitFor();
  await ada.wasRefused();
});

test('an analyst stops several payments at once, and is told which alerts were refused', async () => {
  const tenant = await holdingTenant(product);
  const held = [];
  for (const id of ['pay-1', 'pay-2', 'pay-3', 'pay-4']) held.push(await hold(tenant, { id }));
  await tenant.patch(held[2].path, { status: 'ESCALATED' }).expect(200);
  const analyst = await open('/alerts?show=held', await addMember(tenant, 'ANALYST'));
  await analyst.page.getByLabel('Select all on this page').check();
  await analyst.press('Close selected');
  await analyst.dialog.getByLabel('Suspicious').check();
  await analyst.sees('This stops 3 held payments');
  await analyst.inspect('bulk-close');
  await tenant.patch(held[3].path, { status: 'FALSE_POSITIVE' }).expect(200);
  await submitDialog(analyst, 'Stop 3 payments');
  await analyst.sees(
    /Changed 2 alerts\. 2 refused:\s*pay-3: It is escalated.*pay-4: .*already let through/,
  );
  const details = await Promise.all(held.map(({ transactionId }) => tenant.detail(transactionId)));
  expect(details.map(({ finalDecision }) => finalDecision)).toEqual([
    'BLOCK',
    'BLOCK',
    'REVIEW',
    'ALLOW',
  ]);

  await analyst.follow('pay-3');
  await analyst.sees('until an admin or a risk lead');
  expect(await analyst.page.getByRole('button', { name: /payment|escalate/i }).count()).toBe(0);
});

test('an alert gives each reason once, and keeps what no rule says', async () => {
  const tenant = await holdingTenant(product);
  const { alert, path } = await hold(tenant, { id: 'pay-1', currency: 'EUR' });
  await tenant.decide(payment({ id: 'no-rate', currency: 'GHS' }));
  const ada = await open(path, tenant);
  for (const address of [path, await openCase(tenant, { path })]) {
    await ada.page.goto(address);
    await ada.section('Decision').waitFor();
    const reasons = ada.section('Why it was raised');
    await reasons.getByRole('row', { name: /^USSD/ }).waitFor();
    await reasons.getByText(/^No exchange rate: There is no rate from EUR/).waitFor();
    expect(await ada.page.getByText(alert.triggeredRules[0].explanation).count()).toBe(1);
  }
  await ada.follow('Alerts');
  await ada.page.getByRole('row', { name: /no-rate Missing FX rate/ }).waitFor();
});

test('an analyst reads and settles alerts in turn, and returns to the same place', async () => {
  const tenant = await holdingTenant(product);
  const first = await hold(tenant, { id: 'pay-1', amount: 1000 });
  const second = await hold(tenant, { id: 'pay-2', amount: 2000 });
  const third = await hold(tenant, { id: 'pay-3', amount: 3000 });
  await openCase(tenant, third);
  const ada = await open('/alerts?show=held', tenant);
  const { page } = ada;
  await ada.follow('pay-3');
  await ada.button('Stop payment').waitFor();
  await page.keyboard.press('s');
  await ada.sees('closes the case too');
  await ada.fill({ Reason: 'The customer denies it.' });
  await page.keyboard.press('Control+Enter');
  await ada.dialog.waitFor({ state: 'detached' });
  expect((await tenant.detail(third.transactionId)).finalDecision).toBe('BLOCK');

  await page.keyboard.press('j');
  await ada.isAt('Alert on ₦2,000.00');
  await ada.press('Next alert');
  await ada.isAt('Alert on ₦1,000.00');
  await ada.sees('3 of 3');
  expect(await ada.button('Next alert').isDisabled()).toBe(true);
  await ada.follow('Back to the queue');
  await page.waitForURL('/alerts?show=held');
  await page.locator('tr[aria-current]', { hasText: 'pay-1' }).waitFor();

  await page.getByRole('link', { name: 'pay-3' }).waitFor({ state: 'detached' });
  await page.keyboard.type('xkxc');
  await ada.dialog.getByLabel('Suspicious').check();
  await submitDialog(ada, 'Stop 2 payments');
  for (const { transactionId } of [first, second])
    expect((await tenant.detail(transactionId)).finalDecision).toBe('BLOCK');
});

test('a case is opened, discussed, given evidence, closed, exported and reopened', async () => {
  const tenant = await holdingTenant(product);
  const viewer = await addMember(tenant, 'VIEWER', 'bisi@example.com');
  const held = await hold(tenant, { id: 'pay-1' });
  const ada = await open(held.path, tenant);
  const { page } = ada;
  await ada.press('Open a case');
  await ada.isAt('CASE-');
  const path = new URL(page.url()).pathname;
  await ada.press('Investigate');
  await ada.sees('from open to investigating');
  await page.getByLabel('Priority').selectOption('Critical');
  await page.getByLabel('Assignee').selectOption({ label: 'Ada Obi' });
  await ada.press('Save');
  await ada.sees('to Critical.');

  await ada.fill({ 'New note': 'The receiver is new.' });
  await page.getByRole('group', { name: 'Mention' }).getByText(viewer.email).click();
  await ada.press('Add note');
  await ada.press('Reply');
  await ada.fill({ 'Your reply': 'The branch agrees.' });
  await ada.press('Add reply');
  await ada.button('Add reply').waitFor({ state: 'detached' });
  expect(await page.getByRole('article').innerText()).toMatch(/is new\.[^]*branch agrees/);
  const statement = {
    name: 'statement.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from('₦1,000'),
  };
  await page.getByLabel('File', { exact: true }).setInputFiles(statement);
  await ada.press('Attach');
  expect(await download(ada, 'statement.txt')).toBe('₦1,000');

  const elsewhere = {
    fileName: 'scan.pdf',
    fileUrl: 'https://files.example/scan.pdf',
    contentType: 'application/pdf',
  };
  await tenant.post(`${path}/attachments`, elsewhere).expect(201);
  const bisi = await open(path, viewer);
  await bisi.sees('2 unread, 1 mention of you');
  await bisi.sees(elsewhere.fileUrl);
  expect(await bisi.section('Evidence').getByRole('link').allInnerTexts()).toEqual([
    'statement.txt',
  ]);
  expect(await bisi.page.locator('main button').allInnerTexts()).toEqual([
    'Mark as read',
    'Mark as seen',
  ]);
  await bisi.press('Mark as read');
  await bisi.press('Mark as seen');
  await eventually(async () =>
    expect((await viewer.read(path)).data.unread).toEqual({ notes: 0, mentions: 0, evidence: 0 }),
  );
  await ada.inspect('case-worked');

  await ada.press('Close case');
  await ada.dialog.getByLabel('Suspicious').check();
  await ada.dialog.getByLabel('Release what is held').check();
  await submitDialog(ada, 'Release payment');
  await ada.sees('Released payment pay-1.');
  expect(await download(ada, 'JSON')).toMatch(/"status": ?"RESOLVED"/);
  await ada.press('Reopen');
  await ada.fill({ Reason: 'A second complaint.' });
  await submitDialog(ada, 'Reopen');
  await ada.sees('to reopened: A second complaint.');
});

test('a month of alerts is filtered through the URL, and a case fits a phone', async () => {
  const { stdout } = await product.run('demo');
  const [, email, password] = /Email +(\S+)\s+Password +(\S+)/.exec(stdout);
  const login = await logIn(product.url, email, password);
  const [alert] = await login.read('/alerts?held=true');
  const path = await openCase(login, { path: `/alerts/${alert.id}` });
  const analyst = await open('/alerts', login);
  const { page } = analyst;
  await page.getByLabel('Show').selectOption('held');
  await page.waitForURL('/alerts?show=held');
  await page.reload();
  await page.setViewportSize({ width: 1360, height: 500 });
  await analyst.sees('page 1 of');
  await page.keyboard.type('jjxk');
  await analyst.sees('1 selected');
  await analyst.inspect('alerts');
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  expect((await analyst.button('Close selected').boundingBox()).y).toBeGreaterThanOrEqual(0);
  await page.keyboard.press('o');
  await analyst.sees('Why it was raised');
  expect(new URL(page.url()).pathname).toBe(`/alerts/${alert.id}`);
  await analyst.inspect('alert');
  await analyst.follow('Cases');
  await analyst.inspect('cases');
  await page.goto(path);
  await analyst.sees('Counterparties');
  await analyst.inspect('case');
  await page.setViewportSize({ width: 390, height: 800 });
  await eventually(async () =>
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390),
  );
});
