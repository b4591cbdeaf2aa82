import request from 'supertest';
import { requestReset } from '../support/accounts.js';
import { mailFor } from '../support/mailbox.js';
import { times } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { Client, logIn, newEmail, PASSWORD, registration } from '../support/tenant.js';

const product = useProduct({
  instances: 2,
  settings: { TRUST_PROXY: 'on', PUBLIC_URL: 'https://gate.example/' },
});
const NEW = 'a different long phrase';
let tenant;
let visitor;
beforeEach(async () => {
  tenant = await product.register();
  visitor = new Client(product.url);
});

const complete = (token, password = NEW) =>
  visitor.post('/auth/password-reset/complete', { token, password });
const completeV1 = (token) =>
  request(product.url)
    .post('/v1/accounts/password-reset/complete')
    .send({ token, newPassword: NEW });

test.each(['password', 'Password123', '12345678', 'aaaaaaaaaa', '        '])(
  '%j is too common',
  async (password) => {
    const { body } = await visitor.post('/auth/register', registration({ password })).expect(400);
    expect(body.errors).toEqual([
      { path: 'password', message: expect.stringContaining('too common') },
    ]);
  },
);

test('a change needs the current password, and ends the other logins', async () => {
  const other = await logIn(product.url, tenant.email);
  await tenant
    .post('/auth/change-password', { currentPassword: 'wrong', newPassword: NEW })
    .expect(401);
  await tenant
    .post('/auth/change-password', { currentPassword: PASSWORD, newPassword: NEW })
    .expect(200);
  await tenant.get('/auth/me').expect(200);
  await other.get('/auth/me').expect(401);
  await logIn(product.url, tenant.email, NEW);
});

describe('a reset', () => {
  test('answers the same for an unknown address, and links to PUBLIC_URL whatever the host asked', async () => {
    const unknown = newEmail();
    for (const email of [unknown, tenant.email]) {
      await visitor
        .post('/auth/password-reset/request', { email })
        .set('Host', 'evil.example')
        .expect(200, { success: true, resetUrl: null });
    }
    const token = await requestReset(product, tenant.email);
    const [mail] = await mailFor(product, tenant.email);
    expect(mail.text).toContain(`https://gate.example/reset-password?token=${token}`);
    expect(await mailFor(product, unknown)).toEqual([]);
    await visitor.get(`/auth/password-reset/${token}`).expect(200, { email: tenant.email });
    expect((await product.dump()) + product.servers[0].output()).not.toContain(token);
  });

  test('works once across both endpoints, and ends every login and earlier link', async () => {
    const [earlier, token] = [
      await requestReset(product, tenant.email),
      await requestReset(product, tenant.email),
    ];
    await complete(token, 'password').expect(400);
    const responses = await Promise.all([complete(token), completeV1(token)]);
    expect(responses.map(({ status }) => status).sort()).toEqual([200, 400]);
    await complete(earlier).expect(400);
    await tenant.get('/auth/me').expect(401);
    await visitor.post('/auth/login', { email: tenant.email, password: PASSWORD }).expect(401);
    expect(
      (await (await logIn(product.url, tenant.email, NEW)).read('/auth/me')).user.emailVerified,
    ).toBe(true);
  });

  test("has the identity API's shape there, and expires in an hour", async () => {
    const account = { id: tenant.userId, email: tenant.email, status: 'active' };
    await completeV1(await requestReset(product, tenant.email)).expect(200, { data: { account } });
    const token = await requestReset(product, tenant.email);
    await product.sql("UPDATE account_tokens SET expires_at = expires_at - interval '1 hour'");
    await complete(token).expect(400);
  });
});

describe('throttling', () => {
  const attempt = (address, password, index = 0) =>
    new Client(product.servers[index % 2].url)
      .post('/auth/login', { email: tenant.email, password })
      .set('X-Forwarded-For', address);
  const guess = async (address, count) =>
    (await Promise.all(times(count, (index) => attempt(address, 'wrong', index)))).map(
      ({ status }) => status,
    );

  test('holds across instances and parallel guesses, spares other networks, and ends', async () => {
    expect((await guess('203.0.113.1', 14)).filter((status) => status === 401)).toHaveLength(10);
    const refused = await attempt('203.0.113.1', PASSWORD).expect(429);
    expect(Number(refused.headers['retry-after'])).toBeLessThanOrEqual(300);
    await attempt('203.0.113.2', PASSWORD).expect(200);
    await product.sql("UPDATE throttles SET resets_at = resets_at - interval '5 minutes'");
    await attempt('203.0.113.1', PASSWORD).expect(200);
  });

  test('counts an IPv6 subscriber as one', async () => {
    await guess('2001:db8::1', 10);
    await attempt('2001:db8::2', 'wrong').expect(429);
  });

  test('a stranger with many addresses cannot keep the owner out', async () => {
    await attempt('198.51.100.7', PASSWORD).expect(200);
    for (let host = 1; host <= 5; host++) await guess(`203.0.113.${host}`, 10);
    await attempt('203.0.113.9', 'wrong').expect(429);
    await attempt('198.51.100.7', PASSWORD).expect(200);
    await complete(await requestReset(product, tenant.email)).expect(200);
    await attempt('198.51.100.8', NEW).expect(200);
  });

  test('does not count logins that succeed, and limits mail to one address', async () => {
    for (let count = 0; count < 12; count++) await attempt('203.0.113.1', PASSWORD).expect(200);
    const asks = await Promise.all(
      times(6, () => visitor.post('/auth/password-reset/request', { email: tenant.email })),
    );
    expect(asks.filter(({ status }) => status === 429)).toHaveLength(1);
  });
});
