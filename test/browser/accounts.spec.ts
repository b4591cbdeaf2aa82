import { expect, test } from '@jest/globals';
import { generate } from 'otplib';
import { useProduct } from '../support/product.js';
import { newEmail, PASSWORD } from '../support/tenant.js';
import { mailedLink } from './mailbox.js';
import { useBrowser } from './visitor.js';

const NEW_PASSWORD = 'another unguessable phrase';

const product = useProduct();
const open = useBrowser(product);

test('an invited viewer reads every page, is offered no change, and is sent away when removed', async () => {
  const email = newEmail();
  const admin = await open('/members', await product.register());
  await admin.press('Invite a member');
  await admin.fill({ Email: email });
  await admin.dialog.getByLabel('Role').selectOption('VIEWER');
  await admin.inspect('members-invite');
  await admin.press('Send invitation');
  await admin.dialog.waitFor({ state: 'detached' });
  await admin.inspect('members');

  const viewer = await open(await mailedLink(product, email, '/accept-invite'));
  await viewer.isAt('Join Acme Pay');
  await viewer.inspect('invitation');
  await viewer.fill({ 'First name': 'Bisi', 'Last name': 'Ade', 'New password': PASSWORD });
  await viewer.press('Accept invitation');
  await viewer.sees('No transactions yet');
  for (const title of ['Thresholds', 'Members', 'Keys', 'Settings']) {
    await viewer.follow(title);
    await viewer.isAt(title);
    await viewer.inspect(`viewer-${title.toLowerCase()}`);
    // Choosing an adapter only shows an example.
    const controls = viewer.page.locator(
      'main :is(button, input, select, textarea):enabled:not([aria-label=Adapters] *)',
    );
    expect(await controls.count()).toBe(0);
  }

  await admin.page.reload();
  const row = admin.page.getByRole('row', { name: email });
  await admin.press('Change role', row);
  await admin.dialog.getByLabel('Role').selectOption('RISK_LEAD');
  await admin.press('Save');
  await admin.dialog.waitFor({ state: 'detached' });
  await viewer.page.goto('/thresholds');
  await viewer.button('Save').waitFor();

  await admin.pressAndConfirm('Remove', row);
  await viewer.follow('Audit log');
  await viewer.isAt('Log in');
  await viewer.wasRefused();
});

test('required MFA is set up first, and then asked for at login', async () => {
  const tenant = await product.register();
  await tenant.patch('/orgs/settings', { requireMfa: true }).expect(200);
  const ada = await open('/', tenant);
  await ada.isAt('MFA is required');
  await ada.press('Set up MFA');
  const secret = await ada.copyable('Setup key');
  const backupCodes = (await ada.copyable('Backup codes')).split('\n');
  await ada.inspect('mfa-setup');
  await ada.fill({ Code: await generate({ secret }) });
  await ada.press('Turn on MFA');
  await ada.isAt('Overview');

  await ada.choose('Ada Obi', 'Log out');
  await ada.logIn(tenant.email);
  await ada.isAt('Enter your code');
  await ada.inspect('mfa-code');
  await ada.fill({ Code: backupCodes[0] });
  await ada.press('Verify');
  await ada.follow('Settings');
  await ada.page.getByLabel('Require MFA').uncheck();
  await ada.save('Access', {});
  await ada.choose('Ada Obi', 'Your account');
  await ada.fill(
    { Password: PASSWORD, 'Code or backup code': backupCodes[1] },
    ada.section('Multi-factor authentication'),
  );
  await ada.press('Turn off MFA');
  await ada.button('Set up MFA').waitFor();
});

test('a forgotten password is reset by mail, then changed', async () => {
  const { email } = await product.register();
  const ada = await open('/forgot-password');
  await ada.fill({ Email: email });
  await ada.inspect('forgot-password');
  await ada.press('Send link');
  await ada.page.goto(await mailedLink(product, email, '/reset-password'));
  await ada.fill({ 'New password': NEW_PASSWORD });
  await ada.inspect('reset-password');
  await ada.press('Set password');
  await ada.sees('Your password is changed');

  await ada.page.goto('/account');
  await ada.logIn(email);
  await ada.page.getByRole('alert').waitFor();
  await ada.wasRefused();
  await ada.logIn(email, NEW_PASSWORD);
  await ada.isAt('Your account');
  await ada.fill({ 'Current password': NEW_PASSWORD, 'New password': PASSWORD });
  await ada.press('Change password');
  await ada.sees('Password changed.');
});

test('a member confirms their email, ends a login, joins a second organization and switches', async () => {
  const tenant = await product.register();
  const ada = await open('/account');
  await ada.logIn(tenant.email);
  await ada.button('End login').waitFor();
  await ada.inspect('account');
  await ada.pressAndConfirm('End login');
  await tenant.get('/auth/me').expect(401);

  await ada.press('Send confirmation link');
  await ada.page.goto(await mailedLink(product, tenant.email, '/confirm-email'));
  await ada.press('Confirm this address');
  await ada.sees('Your email is confirmed.');
  await ada.inspect('confirm-email');

  const other = await product.register({ organizationName: 'Beta Bank' });
  await other.post('/orgs/members', { email: tenant.email, role: 'ANALYST' });
  await ada.page.goto(await mailedLink(product, tenant.email, '/accept-invite'));
  await ada.fill({ 'Current password': PASSWORD });
  await ada.press('Accept invitation');
  await ada.choose('Beta Bank', 'Acme Pay');
  await ada.button('Acme Pay Admin').waitFor();

  await ada.choose('Ada Obi', 'Dark');
  await ada.page.reload();
  await ada.page.locator('html[data-mantine-color-scheme=dark]').waitFor();
});
