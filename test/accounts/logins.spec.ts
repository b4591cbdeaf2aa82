import { useProduct } from '../support/product.js';
import { Client, cookieOf, logIn, PASSWORD, registration } from '../support/tenant.js';

const product = useProduct();
const visitor = (url = product.url) => new Client(url);

test('registering gives the key once, and stores neither it nor the password nor the cookie', async () => {
  const { body } = await visitor()
    .post('/auth/register', registration({ email: 'Ada@Example.com' }))
    .expect(201);
  expect(body).toMatchObject({
    organization: { name: 'Acme Pay' },
    user: { email: 'ada@example.com', firstName: 'Ada' },
  });
  const client = await logIn(product.url, 'ADA@example.com');
  expect(await client.read('/auth/me')).toMatchObject({
    user: { id: body.user.id, mfaEnabled: false },
    organization: {
      id: body.organization.id,
      role: 'ADMIN',
      slaConfig: { critical: { triageMinutes: 15 } },
    },
  });
  const everything = (await product.dump()) + product.servers[0].output();
  for (const secret of [body.apiKey, PASSWORD, client.cookie.split('=')[1]])
    expect(everything).not.toContain(secret);
  expect(everything).toContain('$argon2id$');
});

test('an address registers once, in any letter case, also in a race', async () => {
  const responses = await Promise.all(
    ['race@example.com', 'RACE@example.com'].map((email) =>
      visitor().post('/auth/register', registration({ email })),
    ),
  );
  expect(responses.map(({ status }) => status).sort()).toEqual([201, 409]);
});

test.each([
  { email: 'nobody' },
  { password: 'short' },
  { password: 'x'.repeat(129) },
  { organizationName: '' },
])('registration refuses %j', async (details) => {
  const { body } = await visitor().post('/auth/register', registration(details)).expect(400);
  expect(body.errors.map(({ path }) => path)).toEqual(Object.keys(details));
});

test('a wrong password and an unknown address get the same answer', async () => {
  const { email } = await product.register();
  const wrong = await visitor().post('/auth/login', { email, password: 'wrong' }).expect(401);
  const unknown = await visitor()
    .post('/auth/login', { email: 'no@example.com', password: PASSWORD })
    .expect(401);
  expect({ ...wrong.body, requestId: '' }).toEqual({ ...unknown.body, requestId: '' });
  expect(cookieOf(wrong)).toBeUndefined();
});

test('the cookie is HttpOnly and Lax, and Secure under HTTPS', async () => {
  const { email } = await product.register();
  const cookieFrom = async (url) =>
    (await visitor(url).post('/auth/login', { email, password: PASSWORD })).headers[
      'set-cookie'
    ][0];
  const secure = await product.startInstance({ PUBLIC_URL: 'https://gate.example' });
  expect(await cookieFrom(product.url)).toMatch(/^sessionToken=.*; HttpOnly; SameSite=Lax$/);
  expect(await cookieFrom(secure.url)).toMatch(/; HttpOnly; Secure; SameSite=Lax$/);
});

test('logging out ends that login alone', async () => {
  const tenant = await product.register();
  const other = await logIn(product.url, tenant.email);
  await tenant.post('/auth/logout').expect(200);
  await tenant.get('/auth/me').expect(401);
  await other.get('/auth/me').expect(200);
});

test.each([
  ['last_seen_at', '29 minutes', 200],
  ['last_seen_at', '31 minutes', 401],
  ['created_at', '11 hours', 200],
  ['created_at', '13 hours', 401],
])('with %s %s ago, a login gets %s', async (column, ago, status) => {
  const tenant = await product.register();
  await product.sql(`UPDATE logins SET ${column} = now() - $1::interval`, [ago]);
  await tenant.get('/auth/me').expect(status);
});

test('a write from another site is refused', async () => {
  const tenant = await product.register();
  await tenant.setThresholds(1, 2, 3).set('Origin', 'https://elsewhere.example').expect(403);
  await tenant.setThresholds(1, 2, 3).set('Origin', 'null').expect(403);
  await tenant.setThresholds(1, 2, 3).set('Origin', product.url).expect(200);
});

describe('with ALLOW_SIGNUP off', () => {
  const closed = useProduct({ settings: { ALLOW_SIGNUP: 'off' } });

  test('only the first organization gets in, also in a race', async () => {
    const responses = await Promise.all(
      [1, 2, 3].map(() => visitor(closed.url).post('/auth/register', registration())),
    );
    expect(responses.map(({ status }) => status).sort()).toEqual([201, 403, 403]);
  });

  test('the refusal does not tell who has an account', async () => {
    const [{ email }] = await closed.sql(
      'UPDATE users SET email_verified_at = now() RETURNING email',
    );
    const guess = registration({ email, password: 'not the right phrase' });
    const { body } = await visitor(closed.url).post('/auth/register', guess);
    expect(body.code).toBe('signup_closed');
  });
});
