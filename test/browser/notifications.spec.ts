import { expect, test } from '@jest/globals';
import { addMember } from '../support/accounts.js';
import { hold, holdingTenant, openCase } from '../support/held.js';
import { useProduct } from '../support/product.js';
import { ALLOW_LOOPBACK, Receiver } from '../support/receiver.js';
import { useBrowser } from './visitor.js';

const product = useProduct({ settings: ALLOW_LOOPBACK });
const open = useBrowser(product);

test('an analyst sees the count rise, follows a notification, and turns a mail off', async () => {
  const admin = await holdingTenant(product);
  const analyst = await addMember(admin, 'ANALYST');
  const visitor = await open('/members', analyst);
  await visitor.isAt('Members');
  const path = await openCase(admin, await hold(admin));
  await admin.patch(path, { assignedToId: analyst.userId }).expect(200);

  await visitor.follow('Notifications, 3 unread');
  await visitor.sees('CASE-000001 assigned');
  expect(await visitor.page.getByRole('link', { name: 'Channels' }).count()).toBe(0);
  await visitor.inspect('inbox');
  await visitor.follow('CASE-000001 assigned');
  await visitor.isAt('CASE-000001');
  await visitor.follow('Notifications, 2 unread');
  await visitor.press('Mark all as read');
  await visitor.follow('Notifications');

  await visitor.page.getByLabel('An alert is opened').uncheck();
  await visitor.save('Your email', {});
  const { preferences } = (await analyst.read('/notifications/preferences')).data;
  expect(preferences.filter(({ enabled }) => !enabled)).toMatchObject([
    { eventType: 'ALERT_CREATED' },
  ]);
});

test('an admin adds a channel, tests it, narrows it, and reads why an alert was skipped', async () => {
  const admin = await holdingTenant(product);
  const receiver = await new Receiver().start();
  const visitor = await open('/notifications', admin);
  const { dialog } = visitor;
  await visitor.follow('Channels');
  await visitor.press('Add channel');
  await dialog.getByLabel('Type').selectOption('WEBHOOK');
  await visitor.fill({ Name: 'Night shift', URL: receiver.url }, dialog);
  await visitor.inspect('add-channel');
  await visitor.press('Save', dialog);
  const secret = await visitor.copyable('New signing secret');

  await visitor.press('Edit');
  await visitor.fill({ 'Minimum risk score': '50' }, dialog);
  await visitor.press('Save', dialog);
  await visitor.sees('risk 50 or more');
  expect(await visitor.copyable('New signing secret')).toBe(secret);
  await visitor.press('Send test');
  expect(await receiver.events(1, secret)).toMatchObject([{ type: 'TEST' }]);

  await visitor.press('Subscriptions');
  await visitor.press('Add subscription');
  await dialog.getByLabel('Event').selectOption('CASE_CREATED');
  await visitor.inspect('subscriptions');
  await visitor.press('Save', dialog);
  await visitor.sees('narrowed by 1 subscription');
  await hold(admin);
  await visitor.sees('No enabled subscription matches.');
  await visitor.inspect('channels');

  await visitor.pressAndConfirm('Delete');
  await visitor.sees('No channels yet.');
});
