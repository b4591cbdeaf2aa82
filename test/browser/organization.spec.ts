import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { eventually } from '../support/eventually.js';
import { payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { useBrowser } from './visitor.js';

const product = useProduct();
const open = useBrowser(product);

test('an admin manages keys', async () => {
  const tenant = await product.register();
  const ada = await open('/keys', tenant);
  await ada.pressAndConfirm('Rotate key');
  await tenant.submit(payment()).expect(401);
  tenant.apiKey = await ada.copyable('New ingestion key');
  await tenant.decide(payment());

  await ada.fill({ Addresses: 'not-an-address' });
  await ada.press('Save', ada.section('IP allowlist'));
  await ada.page.locator('textarea[aria-invalid=true]').waitFor();
  await ada.save('IP allowlist', { Addresses: '203.0.113.0/24\n2001:db8::1' });
  await ada.wasRefused();
  await tenant.submit(payment()).expect(403);

  await ada.fill({ Name: 'Onboarding' });
  await ada.press('Create key');
  await ada.copyable('New identity key');
  await ada.press('Create secret');
  const firstSecret = await ada.copyable('New webhook secret');
  await ada.pressAndConfirm('Rotate secret');
  expect(await ada.copyable('New webhook secret')).not.toBe(firstSecret);
  await ada.save('Webhook', { URL: '' });
  await ada.page.getByLabel('Source').selectOption('nip');
  expect(await ada.copyable('Example request')).toContain('/transactions/adapters/nip');
  await ada.inspect('keys');

  await ada.pressAndConfirm('Revoke');
  await ada.sees('Revoked');
  await ada.pressAndConfirm('Delete key');
  await ada.press('Generate key');
  expect(await ada.copyable('New ingestion key')).not.toBe(tenant.apiKey);
});

test('changes to thresholds and settings are saved, and shown in the audit log', async () => {
  const tenant = await product.register();
  const ada = await open('/settings', tenant);
  const { page } = ada;
  await ada.press('Add a rate');
  await page.getByLabel('Time zone').selectOption('Africa/Nairobi');
  await ada.save('Money and time', { 'Currency 1': 'USD', 'Rate 1': '1550.25' });
  await ada.save('Access', { 'Email domains': 'example.com, example.org' });
  await ada.save('SLA', { 'Critical triage minutes': '10' });
  await ada.save('Case policy', { 'Minimum severity': '70' });
  await ada.inspect('settings');
  await ada.follow('Thresholds');
  await ada.save('Risk score', { Low: '25' });
  await ada.inspect('thresholds');
  expect(await tenant.read('/orgs/me')).toMatchObject({
    timezone: 'Africa/Nairobi',
    fxRates: { USD: '1550.25' },
    allowedMemberEmailDomains: ['example.com', 'example.org'],
    slaConfig: { critical: { triageMinutes: 10 } },
    caseCreationPolicy: { minimumSeverity: 70 },
    riskThresholdLow: 25,
  });

  await ada.follow('Audit log');
  await ada.press('Check the chain');
  await ada.sees('The chain is intact.');
  await ada.inspect('audit-log');
  const [{ action }] = (await tenant.read('/orgs/audit-logs')).data;
  await ada.fill({ Action: action });
  await ada.sees(/^1 in all/);
  const [download] = await Promise.all([page.waitForEvent('download'), ada.follow('Export CSV')]);
  expect(
    fs
      .readFileSync(await download.path(), 'utf8')
      .trim()
      .split('\n'),
  ).toEqual([expect.any(String), expect.stringContaining(action)]);
  await ada.press('Details');
  await ada.dialog.getByRole('row', { name: 'Risk threshold low Changed 30 25' }).waitFor();
  await ada.inspect('audit-entry');
});

test('an untouched form follows a colleague’s change, and an edited one keeps its input', async () => {
  const tenant = await product.register();
  const ada = await open('/settings', tenant);
  const valueOf = (label) => ada.page.getByLabel(label, { exact: true }).inputValue();
  await ada.fill({ 'Seconds to answer': '77' });
  await tenant.patch('/orgs/settings', { allowedMemberEmailDomains: ['example.org'] }).expect(200);
  await tenant.patch('/orgs/challenge-policy', { expiresInSeconds: 99 }).expect(200);

  await ada.save('Case policy', { 'Minimum severity': '70' });
  await eventually(async () => expect(await valueOf('Email domains')).toBe('example.org'));
  expect(await valueOf('Seconds to answer')).toBe('77');
});

test('a tab starts afresh once another has moved the login to a different organization', async () => {
  const [tenant, other] = [await product.register(), await product.register()];
  const ada = await open('/settings', tenant);
  await ada.fill({ 'Email domains': 'meant-for-the-first.example' });

  const [name, value] = other.cookie.split('=');
  await ada.page.context().addCookies([{ name, value, url: product.url }]);
  await ada.page.clock.setSystemTime(Date.now() + 60_000);
  await ada.page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
  await ada.isAt('Overview');
});
