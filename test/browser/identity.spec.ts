import { expect, test } from '@jest/globals';
import { addMember } from '../support/accounts.js';
import { eventually } from '../support/eventually.js';
import { FAKE_APP_ID, FAKE_SECRET, FakeDojah, sendJson } from '../support/fake-providers.js';
import { hold, holdingTenant, openCase } from '../support/held.js';
import { importPeps, PEP_NAME } from '../support/lists.js';
import { party } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { ALLOW_LOOPBACK, Receiver } from '../support/receiver.js';
import { writeUnList } from './un-list.js';
import { useBrowser } from './visitor.js';

const product = useProduct({ settings: ALLOW_LOOPBACK });
const open = useBrowser(product);

const CONSENT = {
  captured_at: '2026-01-05T09:00:00Z',
  source: 'mobile_app',
  legal_basis: 'consent',
};
const AMINA = {
  first_name: 'Amina',
  last_name: 'Testcase',
  date_of_birth: '1990-04-17',
  bvn: '22222222222',
};

async function verify(identity, kind, subject, checks) {
  const request = { subject: { country_code: 'NG', ...subject }, checks, consent: CONSENT };
  const response = await identity.post(`/verifications/${kind}`, request);
  expect(response.body).toHaveProperty('verification_id');
  return { ...response.body, page: `/identity/verifications/${response.body.verification_id}` };
}

function personNamed(name) {
  const [first_name, ...rest] = name.split(' ');
  return { individual: { first_name, last_name: rest.join(' '), bvn: AMINA.bvn } };
}

function untilListed(tenant, name) {
  return eventually(async () => {
    expect((await tenant.post('/screening/search', { name })).body.data).toHaveLength(1);
  });
}

async function submitDialog(visitor, label) {
  await visitor.press(label, visitor.dialog);
  await visitor.dialog.waitFor({ state: 'detached' });
}

test('a sandbox business is found in the queue, read and rejected', async () => {
  const tenant = await product.register();
  const sandbox = await tenant.identity('sandbox');
  const business = { legal_name: 'Example Circle Ltd', registration_number: 'RC1000002' };
  await verify(sandbox, 'kyb', { business }, [
    'company_registry',
    'director_verification',
    'ubo_lookup',
  ]);
  await verify(sandbox, 'kyc', { individual: AMINA, external_ref: '<b>c-1</b>' }, ['bvn']);

  const ada = await open('/identity', tenant);
  await ada.sees('<b>c-1</b>');
  await ada.inspect('verifications');
  await ada.page.getByLabel('Decision').selectOption('reject');
  await ada.sees('No verifications match.');
  expect(ada.page.url()).toContain('decision=reject');

  await ada.follow('Review queue');
  await ada.sees('Nothing in production waits for a review.');
  await ada.page.getByRole('link', { name: /^Review \d+ sandbox verification/ }).click();
  await ada.follow('Example Circle Ltd');
  await ada.sees('The companies own each other');
  await ada.inspect('verification-business');
  await ada.press('Reject');
  await ada.fill({ Reason: 'Half is untraced.' });
  await submitDialog(ada, 'Reject');
  await ada.section('Analyst’s decision').getByText('Half is untraced.').waitFor();
  await ada.follow('Back to the review queue');
  await ada.page.waitForURL('/identity/review?environment=sandbox');
  await ada.page.goBack();
  await ada.follow('See the customer');
  await ada.section('Identity').getByText('Rejected').waitFor();
});

test('an analyst accepts a PEP, and only a lead approves over a sanctions hit', async () => {
  const tenant = await product.register();
  const listed = 'Zorvan Quillfeather';
  await product.run('lists', 'import', writeUnList([{ id: 1, name: listed }]));
  await importPeps(product);
  await untilListed(tenant, listed);
  await untilListed(tenant, PEP_NAME);
  const production = await tenant.identity('production');
  const checks = ['bvn', 'sanctions_screening', 'pep_screening'];
  const pep = await verify(
    production,
    'kyc',
    { ...personNamed(PEP_NAME), external_ref: 'c-1' },
    checks,
  );
  const sanctioned = await verify(
    production,
    'kyc',
    { ...personNamed(listed), external_ref: 'c-2' },
    checks,
  );

  const bisi = await open(pep.page, await addMember(tenant, 'ANALYST'));
  await bisi.press('Approve');
  await bisi.sees('You are approving without a result from: BVN.');
  await bisi.fill({ Reason: 'Source of wealth seen.' });
  await bisi.page.getByLabel('The PEP hit is true and accepted').check();
  await bisi.inspect('verification-approve');
  await submitDialog(bisi, 'Approve');
  await bisi.follow('See the customer');
  await bisi.section('Identity').getByText('PEP hit').waitFor();
  await bisi.page.goto(sanctioned.page);
  await bisi.button('Reject').waitFor();
  expect(await bisi.button('Approve').count()).toBe(0);

  const ada = await open(sanctioned.page, tenant);
  await ada.press(`Compare with ${listed}`);
  await ada.section('List entry').getByText('Chad').waitFor();
  await ada.page.keyboard.press('Escape');
  await ada.press('Approve');
  await ada.fill({ Reason: 'A namesake.' });
  await submitDialog(ada, 'Approve');
  await ada.follow('Cleared hits');
  await ada.follow('See the verification');
  await ada.isAt(listed);
});

test('an admin connects a provider, and sets up the wallet and the settings', async () => {
  const tenant = await product.register();
  const dojah = await new FakeDojah().start();
  dojah.respond = (response) => sendJson(response, 500, {});
  const ada = await open('/identity/providers', tenant);
  await ada.sees('No provider is connected');
  await ada.press('Connect', ada.section('Dojah'));
  await ada.fill({ 'Secret key': FAKE_SECRET, 'App ID': FAKE_APP_ID, Address: dojah.url });
  await submitDialog(ada, 'Save');
  await verify(await tenant.identity('production'), 'kyc', { individual: AMINA }, ['bvn']);
  await ada.page.reload();
  await ada.section('Dojah').getByText('Down').waitFor();
  await ada.press('Change BVN');
  await ada.dialog.getByLabel('Prembly, then Dojah').check();
  await submitDialog(ada, 'Save');
  await ada.sees('Prembly, then Dojah');
  await ada.inspect('providers');
  await ada.pressAndConfirm('Disconnect');
  await ada.sees('No provider is connected');
  await ada.follow('Identity keys');
  await ada.section('Identity keys').waitFor();

  await ada.follow('Wallet');
  await ada.fill({ Amount: '5,000.10', 'Payment reference': 'TRF-1' });
  await ada.press('Add funding intent');
  await ada.sees('₦5,000.10');
  const [intent] = (await tenant.read('/identity/wallet')).data.fundingIntents;
  await product.run('wallet', 'confirm', intent.id);
  await ada.fill({ Amount: '20' });
  await ada.press('Add funding intent');
  await ada.section('Ledger').getByText('+₦5,000.10').waitFor();
  await ada.inspect('wallet');
  await ada.pressAndConfirm('Withdraw');
  await ada.sees('Cancelled');

  await ada.follow('Settings');
  await ada.page.getByLabel('Use identity in payment decisions').uncheck();
  await ada.save('Identity', { 'Ownership threshold, in percent': '12.5' });
  expect(await tenant.read('/orgs/me')).toMatchObject({
    linkIdentity: false,
    ownershipThresholdPercent: 12.5,
  });
});

test('an endpoint is added, tested, replayed, paused, rotated and deleted', async () => {
  const tenant = await product.register();
  const receiver = await new Receiver().start();
  const ada = await open('/identity/endpoints', tenant);
  await ada.press('Add endpoint');
  await ada.fill({ URL: receiver.url });
  await ada.page.getByLabel('Every event').check();
  await submitDialog(ada, 'Add endpoint');
  receiver.secret = await ada.copyable('New signing secret');
  await ada.press('Test');
  const [event] = await receiver.events(1);
  await ada.sees('HTTP 200');
  await ada.inspect('endpoints');
  await ada.press(event.type);
  await ada.press('Replay');
  await receiver.events(2);
  await ada.page.keyboard.press('Escape');

  const bisi = await open('/identity/endpoints', await addMember(tenant, 'ANALYST'));
  await bisi.sees(receiver.url);
  expect(await bisi.page.getByRole('button', { name: /Add endpoint|Pause|Delete/ }).count()).toBe(
    0,
  );

  await ada.press('Pause');
  await ada.press('Resume');
  await ada.pressAndConfirm('Rotate secret');
  expect(await ada.copyable('New signing secret')).not.toBe(receiver.secret);
  await ada.pressAndConfirm('Delete');
  await ada.sees('No endpoints yet.');
});

test('a replayed delivery that leaves the list is not shown as it was before', async () => {
  const tenant = await product.register();
  const receiver = await new Receiver().start();
  await receiver.subscribe(await tenant.identity());
  await tenant.post(`/identity/webhooks/endpoints/${receiver.endpointId}/test`).expect(202);
  const [event] = await receiver.events(1);
  receiver.respond = (response) => response.writeHead(500).end();
  const ada = await open('/identity/endpoints?status=delivered', tenant);
  await ada.press(event.type);
  await ada.press('Replay');
  await ada.dialog.getByText('Pending', { exact: true }).waitFor();
  await ada.sees('It has left this page of the list');
});

test('the queue, an alert, a case and a payment all lead to the customer', async () => {
  const tenant = await holdingTenant(product);
  const held = await hold(tenant, { id: 'pay-1', senderId: 'c/1' });
  const casePage = await openCase(tenant, held);
  const ada = await open('/alerts', tenant);
  await ada.sees('pay-1');
  await ada.inspect('queue-with-customer');
  await ada.follow('View customer c/1');
  await ada.sees('This customer has no identity on record');

  const production = await tenant.identity('production');
  const { subject_id } = await verify(
    production,
    'kyc',
    { individual: AMINA, external_ref: 'c/1' },
    ['bvn'],
  );
  const login = await production.post(`/subjects/${subject_id}/access-events`, {
    outcome: 'failed',
  });
  expect(login.body).toHaveProperty('data');
  const links = [
    [held.path, 'See the customer'],
    [casePage, 'Amina Bello'],
    [`/transactions/${held.transactionId}`, 'c/1'],
  ];
  for (const [page, link] of links) {
    await ada.page.goto(page);
    await ada.follow(link);
    await ada.isAt('Amina Testcase');
  }
  await ada.sees('0 of 1 check passed');
  await ada.sees('Failed to log in.');
  await ada.section('Alerts').getByText('pay-1').waitFor();
  await ada.inspect('customer');
});

test('a release that meets a new list hit says so, and shows the hit', async () => {
  const tenant = await holdingTenant(product);
  const listed = 'Ysolde Brackenthorpe';
  const held = await hold(tenant, { receiver: party(undefined, { name: listed }) });
  const ada = await open(held.path, tenant);
  await ada.press('Release payment');
  await product.run('lists', 'import', writeUnList([{ id: 2, name: listed }]));
  await untilListed(tenant, listed);
  await ada.press('Release payment', ada.dialog);
  await ada.dialog.getByRole('alert').waitFor();
  await ada.wasRefused();
  await ada.press('Cancel');
  await ada.button(`Compare with ${listed}`).waitFor();
});
