// Driven by the application's own routes, so a new route is covered without being listed here.
import { randomUUID } from 'node:crypto';
import request from 'supertest';
import { addMember } from '../support/accounts.js';
import { fullTenant } from '../support/full-tenant.js';
import { importUn, rescreened, SANCTIONED } from '../support/lists.js';
import { notified } from '../support/notifications.js';
import { useProduct } from '../support/product.js';
import { ALLOW_LOOPBACK } from '../support/receiver.js';
import { credentialsOf, kindOf, readRoutes, readText } from '../support/routes.js';
import { logIn } from '../support/tenant.js';

const PUBLIC_ROUTES = [
  'GET /v1/hosted/{token}',
  ...['consent', 'document', 'selfie', 'liveness', 'liveness/frames', 'liveness/skip'].map(
    (path) => `POST /v1/hosted/{token}/${path}`,
  ),
  ...['GET /health/live', 'GET /health/ready', 'POST /v1/accounts/password-reset/complete'],
  'PUT /v1/uploads/{token}',
  ...['register', 'login', 'mfa/verify-login', 'invitations/accept'].map(
    (path) => `POST /api/v1/auth/${path}`,
  ),
  ...['request', 'complete'].map((path) => `POST /api/v1/auth/password-reset/${path}`),
  ...['invitations', 'password-reset'].map((path) => `GET /api/v1/auth/${path}/{token}`),
];
/** Ids that name the same thing for every tenant. */
const SHARED_IDS = {
  adapters: 'paystack',
  catalog: 'high_value',
  versions: 1,
  providers: 'dojah',
  loads: '',
  entries: '',
};
const VICTIM = 'victim-mark';

const product = useProduct({ settings: ALLOW_LOOPBACK });
let routes;
let guarded;
beforeAll(async () => {
  routes = await readRoutes(product.url);
  await importUn(product, [SANCTIONED]);
  const [entry] = await product.sql('SELECT id, load_id FROM list_entries');
  Object.assign(SHARED_IDS, { loads: entry.load_id, entries: entry.id });
  // Deletions come last, so that the other routes find their resources.
  const isDeletion = (route) => Number(route.method === 'delete');
  guarded = routes
    .filter(({ credentials }) => credentials.length > 0)
    .sort((a, b) => isDeletion(a) - isDeletion(b));
});

/** Reads the whole answer, but of a stream only its start. */
async function call({ method, path, body }, headers, idOf = () => randomUUID()) {
  const target = path.replace(/\{(\w+)\}/g, (_match, name) => {
    const kind = kindOf(path, name);
    return SHARED_IDS[kind] ?? idOf(kind);
  });
  const sent = request(product.url)[method](target);
  sent.set({ 'idempotency-key': randomUUID(), ...headers });
  const response = await sent.send(body).buffer().parse(readText);
  return { status: response.status, text: response.body };
}

test('only the expected routes are public', () => {
  const open = routes.filter(({ credentials }) => credentials.length === 0);
  expect(open.map(({ name }) => name).sort()).toEqual(PUBLIC_ROUTES.sort());
});

test('every other route is 401 without its credential, or with the wrong kind', async () => {
  const tenant = await fullTenant(product, 'holder');
  const kinds = {
    login: { Cookie: tenant.cookie },
    'ingestion-key': { 'x-api-key': tenant.apiKey },
    'identity-key': { 'x-api-key': tenant.identityKey },
    forged: { Cookie: `sessionToken=${tenant.apiKey}`, 'x-api-key': tenant.cookie.split('=')[1] },
    none: {},
  };
  for (const route of guarded) {
    for (const [kind, headers] of Object.entries(kinds).filter(
      ([name]) => !route.credentials.includes(name),
    )) {
      expect([route.name, kind, (await call(route, headers)).status]).toEqual([
        route.name,
        kind,
        401,
      ]);
    }
  }
});

test.each(['RISK_LEAD', 'ANALYST', 'VIEWER'])(
  '%s is 403 on exactly the routes that do not list it',
  async (role) => {
    const member = await addMember(await product.register(), role);
    for (const route of guarded.filter(
      ({ roles, path }) => roles.length > 0 && !path.endsWith('logout'),
    )) {
      const { status } = await call(route, { Cookie: member.cookie });
      expect([route.name, status === 403]).toEqual([route.name, !route.roles.includes(role)]);
    }
  },
);

test('VIEWER can change only its own account, inbox and read marks', () => {
  const writes = guarded.filter(
    ({ method, roles }) => method !== 'get' && roles.includes('VIEWER'),
  );
  expect(
    writes.filter(
      ({ path }) =>
        !/\/auth\/|\/(read-state|rules\/preview|screening\/(search|compare))$/.test(path) &&
        !/\/notifications\/(preferences|read-all|\{id\}\/read)$/.test(path),
    ),
  ).toEqual([]);
});

test("no route reads or changes anything of another tenant's", async () => {
  const [victim, intruder] = [
    await fullTenant(product, VICTIM),
    await fullTenant(product, 'intruder'),
  ];
  const secrets = [VICTIM, victim.organizationId, victim.userId, ...Object.values(victim.ids)];
  const rowsOfVictim = async () =>
    JSON.parse(await product.dump())
      .filter(
        ({ source, t }) =>
          source !== 'outbox_events' && secrets.some((secret) => t.includes(secret)),
      )
      .map(({ t }) => t)
      .sort();
  await rescreened(product);
  await notified(product);
  const before = await rowsOfVictim();
  const namingAnId = [];

  for (const route of guarded) {
    const idOf = (kind) => {
      if (!victim.ids[kind]) throw new Error(`fullTenant makes no ${kind}, for ${route.name}`);
      namingAnId.push(route);
      return victim.ids[kind];
    };
    const { status, text } = await call(route, credentialsOf(intruder, route), idOf);
    expect([route.name, secrets.filter((secret) => text.includes(secret))]).toEqual([
      route.name,
      [],
    ]);
    expect([route.name, status < 500]).toEqual([route.name, true]);
    if (namingAnId.includes(route)) expect([route.name, status]).toEqual([route.name, 404]);
    if (route.path.endsWith('logout'))
      intruder.cookie = (await logIn(product.url, intruder.email)).cookie;
    intruder.apiKey = /"apiKey":"(mgd_ingest.*?)"/.exec(text)?.[1] ?? intruder.apiKey;
  }
  expect(await rowsOfVictim()).toEqual(before);

  // The same requests find something for its owner, so each 404 was a refusal and not a miss.
  for (const route of new Set(namingAnId)) {
    const idOf = (kind) =>
      (route.method === 'delete' && victim.spares[kind]?.pop()) || victim.ids[kind];
    const { status } = await call(route, credentialsOf(victim, route), idOf);
    expect([route.name, status === 404]).toEqual([route.name, false]);
  }
});
