import { enableMfa, addMember, requestReset } from '../support/accounts.js';
import { times } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { Client, cookieOf, logIn, PASSWORD } from '../support/tenant.js';

const product = useProduct();
let tenant;
let visitor;
beforeEach(async () => {
  tenant = await product.register();
  visitor = new Client(product.url);
});

async function challenge(password = PASSWORD) {
  const response = await visitor.post('/auth/login', { email: tenant.email, password }).expect(200);
  expect([response.body.requiresMfa, cookieOf(response)]).toEqual([true, undefined]);
  return response.body.challengeToken;
}

const verify = (challengeToken, code) =>
  visitor.post('/auth/mfa/verify-login', { challengeToken, code });

test('setup changes nothing until a code from the app confirms it', async () => {
  await tenant.post('/auth/mfa/verify-setup', { code: '123456' }).expect(409);
  const { body } = await tenant.post('/auth/mfa/setup').expect(200);
  expect(body.otpauthUrl).toMatch(new RegExp(`^otpauth://totp/Maigadi:.*secret=${body.secret}`));
  await tenant.post('/auth/mfa/verify-setup', { code: body.backupCodes[0] }).expect(401);
  const other = await logIn(product.url, tenant.email);

  const { secret, backupCodes } = await enableMfa(tenant);
  expect((await tenant.read('/auth/me')).user.mfaEnabled).toBe(true);
  await other.get('/auth/me').expect(401);
  await tenant.post('/auth/mfa/setup').expect(409);
  const stored = await product.dump();
  for (const value of [secret, backupCodes[0], backupCodes[0].replace('-', '')])
    expect(stored).not.toContain(value);
});

test('a TOTP code and a backup code each work once, also in a race', async () => {
  const { usedCode, nextCode, backupCodes } = await enableMfa(tenant);
  await verify(await challenge(), usedCode).expect(401);
  for (const code of [nextCode, backupCodes[0].toUpperCase()]) {
    const tokens = [await challenge(), await challenge()];
    const responses = await Promise.all(tokens.map((token) => verify(token, code)));
    expect(responses.map(({ status }) => status).sort()).toEqual([200, 401]);
    await new Client(product.url, responses.map(cookieOf).find(Boolean))
      .get('/orgs/me')
      .expect(200);
  }
});

test('a challenge is single-use, single-purpose, short-lived and attempt-limited', async () => {
  const { backupCodes } = await enableMfa(tenant);
  const used = await challenge();
  await new Client(product.url, `sessionToken=${used}`).get('/auth/me').expect(401);
  await visitor
    .post('/auth/password-reset/complete', { token: used, password: PASSWORD })
    .expect(400);
  await verify(used, backupCodes[0]).expect(200);
  await verify(used, backupCodes[1]).expect(401);

  const guessed = await challenge();
  await Promise.all(times(5, () => verify(guessed, 'wrong').expect(401)));
  await verify(guessed, backupCodes[1]).expect(401);

  const old = await challenge();
  await product.sql("UPDATE account_tokens SET expires_at = expires_at - interval '5 minutes'");
  await verify(old, backupCodes[1]).expect(401);
  await verify(await challenge(), backupCodes[1]).expect(200);
});

test('new challenges do not give new guesses', async () => {
  const { backupCodes } = await enableMfa(tenant);
  for (let guess = 0; guess < 10; guess++) await verify(await challenge(), 'wrong').expect(401);
  await verify(await challenge(), backupCodes[0]).expect(429);
});

test('a reset neither skips MFA nor leaves a challenge open', async () => {
  const { backupCodes } = await enableMfa(tenant);
  const before = await challenge();
  const token = await requestReset(product, tenant.email);
  const response = await visitor
    .post('/auth/password-reset/complete', { token, password: 'another good phrase' })
    .expect(200);
  expect(cookieOf(response)).toBeUndefined();
  await verify(before, backupCodes[0]).expect(401);
  await verify(await challenge('another good phrase'), backupCodes[0]).expect(200);
});

test('turning it off takes the password and a code', async () => {
  const {
    backupCodes: [code],
  } = await enableMfa(tenant);
  await tenant.post('/auth/mfa/disable', { password: 'wrong', code }).expect(401);
  await tenant.post('/auth/mfa/disable', { password: PASSWORD, code: '000000' }).expect(401);
  await tenant.post('/auth/mfa/disable', { password: PASSWORD, code }).expect(200);
  await (await logIn(product.url, tenant.email)).get('/auth/me').expect(200);
});

test('an organization that requires it lets a member do nothing else until it is on', async () => {
  const analyst = await addMember(tenant, 'ANALYST');
  await tenant.patch('/orgs/settings', { requireMfa: true }).expect(200);
  expect((await analyst.get('/transactions').expect(403)).body.code).toBe('mfa_required');
  expect((await analyst.read('/auth/me')).mfaSetupRequired).toBe(true);
  const { nextCode } = await enableMfa(analyst);
  await analyst.get('/transactions').expect(200);
  await analyst.post('/auth/mfa/disable', { password: PASSWORD, code: nextCode }).expect(409);
});

test('the operator can reset it, and that is audited', async () => {
  await enableMfa(tenant);
  expect((await product.run('users', 'reset-mfa', tenant.email)).code).toBe(0);
  await tenant.get('/auth/me').expect(401);
  const { data } = await (
    await logIn(product.url, tenant.email)
  ).read('/orgs/audit-logs?action=user.mfa_reset');
  expect(data).toMatchObject([{ actorName: 'operator', targetId: tenant.userId }]);
});
