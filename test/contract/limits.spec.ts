// The limits that the manual states for input. What a refusal says shows which it met.
import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import request from 'supertest';
import { forward, nipXml } from '../support/adapters.js';
import { openSession, register, Visitor } from '../support/evidence.js';
import { FILINGS, uploadSchema } from '../support/filings.js';
import { hold, holdingTenant, openCase } from '../support/held.js';
import { kyc } from '../support/identity.js';
import { IMPORTS } from '../support/imports.js';
import { addChannel, CHANNELS } from '../support/notifications.js';
import { party, payment, times } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { registration } from '../support/tenant.js';

const MB = 1024 * 1024;
const DAY_SECONDS = 86_400;
const OVER = { field: 'amount', operator: 'gt', value: 1 };

const product = useProduct();
let tenant;
let identity;
beforeAll(async () => {
  tenant = await holdingTenant(product);
  identity = await tenant.identity();
});

const pay = (details, options?) => tenant.submit(payment(details), options);
const ids = (count) => times(count, () => randomUUID());
const nest = (depth, inner, wrap) => times(depth, () => 0).reduce(wrap, inner);
const attach = (sent, content) => sent.attach('file', Buffer.from(content), 'a.csv');
const count = (windowSeconds) => ({
  aggregate: { function: 'count', groupBy: 'sender.accountNumber', windowSeconds },
  operator: 'gt',
  value: 1,
});

/** JSON of exactly that many bytes. */
function padded(body, bytes) {
  return JSON.stringify(body).padEnd(bytes);
}

function saveRule(conditions) {
  return tenant.post('/rules', { name: 'A rule', description: 'Large', severity: 1, conditions });
}

/** That many conditions and groups in all, with at most 50 side by side. */
function conditionsNumbering(total) {
  const groups = times(4, () => ({ all: times(48, () => OVER) }));
  return [...groups, ...times(total - 4 * 49, () => OVER)];
}

function ownEntries(rows) {
  const lines = times(rows, (index) => `DEVICE,d${index},Fraud\n`);
  return attach(
    tenant.post('/screening/own-entries/upload'),
    `type,value,reason\n${lines.join('')}`,
  );
}

async function uploadArtifact(bytes) {
  const { upload } = await register(identity, await openSession(identity, ['selfie']), 'a');
  const { origin, pathname } = new URL(upload.uploadUrl);
  return request(origin).put(pathname).type('image/png').send(Buffer.alloc(bytes));
}

async function uploadSelfie(bytes) {
  const visitor = new Visitor((await openSession(identity, ['selfie'])).hosted_url);
  return attach(visitor.send('post', '/selfie'), Buffer.alloc(bytes));
}

/** Streamed, so that the test never holds the file. */
function uploadCsv(bytes) {
  function* pieces() {
    const piece = Buffer.alloc(MB, 'a,b\n');
    for (let left = bytes; left > 0; left -= MB) yield piece.subarray(0, left);
  }
  const file = Readable.from(pieces());
  return tenant
    .post(`${IMPORTS}/inspect`)
    .attach('file', file, { filename: 'a.csv', knownLength: bytes });
}

/** What is limited, the limit, a request of a given size, and what its refusal says. */
const EXACT_LIMITS = [
  ['bytes of JSON', MB, (n) => tenant.submit(padded(payment(), n)), /1 MB/],
  [
    'bytes of JSON with images',
    15 * MB,
    (n) => identity.post('/verifications/kyc', padded(kyc(['bvn']), n)).type('json'),
    /15 MB/,
  ],
  ['levels of JSON', 32, (n) => pay({ metadata: nest(n - 1, 1, (a) => ({ a })) }), /32 deep/],
  ['characters of text', 255, (n) => pay({ sender: party('1', { name: 'a'.repeat(n) }) }), /255/],
  ['digits of an amount', 15, (n) => pay({ amount: 10 ** (n - 3) }), /amount/],
  ['decimals of naira', 2, (n) => pay({ amount: 10 ** -n }), /2 decimal places/],
  ['minutes ahead', 1440, (n) => pay({ timestamp: new Date(Date.now() + n * 60_000) }), /24 hours/],
  ['milliseconds before 1970', 0, (n) => pay({ timestamp: new Date(-n) }), /timestamp/],
  ['characters of an idempotency key', 255, (n) => pay({}, { key: 'k'.repeat(n) }), /255/],
  [
    'characters of a password',
    128,
    (n) => tenant.post('/auth/register', registration({ password: randomUUID().padEnd(n, 'x') })),
    /128/,
  ],
  [
    'alerts in a bulk change',
    200,
    (n) => tenant.post('/alerts/bulk', { ids: ids(n), status: 'RESOLVED' }),
    /200/,
  ],
  ['conditions of a rule', 200, (n) => saveRule(conditionsNumbering(n)), /200/],
  ['conditions side by side', 50, (n) => saveRule(times(n, () => OVER)), /50/],
  ['aggregates of a rule', 10, (n) => saveRule(times(n, (index) => count(60 + index))), /10/],
  ['groups around a condition', 6, (n) => saveRule([nest(n, OVER, (not) => ({ not }))]), /6/],
  ['seconds of a window', 90 * DAY_SECONDS, (n) => saveRule([count(n)]), /7776000|90 days/],
  ['days of a report', 1096, (n) => tenant.get(`/reports/overview?days=${n}`), /1,?096/],
  [
    "characters of a list's name",
    60,
    (n) =>
      tenant.post('/screening/own-entries', {
        type: 'DEVICE',
        value: 'a',
        reason: 'a',
        list: 'a'.repeat(n),
      }),
    /60/,
  ],
  [
    'recipients of a channel',
    20,
    (n) =>
      tenant.post(CHANNELS, {
        type: 'EMAIL',
        name: 'a',
        config: { recipients: ids(n).map((id) => `${id}@example.com`) },
      }),
    /20/,
  ],
  [
    "bytes of a case's file",
    25 * MB,
    async (n) =>
      attach(tenant.post(`${await openCase(tenant, await hold(tenant))}/files`), Buffer.alloc(n)),
    /smaller file/,
  ],
  ['bytes of an artifact', 25 * MB, uploadArtifact, /25 MB/],
];

/** A request at these limits is slow, or needs much else to be valid, so only the refusal is tried. */
const REFUSED_LIMITS = [
  ['bytes of XML', MB, (n) => forward(tenant, 'nip', nipXml({}).padEnd(n)), /1 MB/],
  [
    'levels of XML',
    32,
    (n) =>
      forward(
        tenant,
        'nip',
        nest(n, '', (a) => `<a>${a}</a>`),
      ),
    /32 deep/,
  ],
  ['bytes of a CSV file', 500 * MB, uploadCsv, /smaller file/],
  ['bytes of an XSD', 2 * MB, (n) => uploadSchema(tenant, Buffer.alloc(n)), /smaller file/],
  ['bytes of a hosted photo', 25 * MB, uploadSelfie, /smaller file/],
  ['rows of own entries', 20_000, ownEntries, /20,?000/],
  [
    'payments of a threshold report',
    1000,
    (n) => tenant.post(`${FILINGS}/threshold-reports`, { kind: 'CTR', transactionIds: ids(n) }),
    /1,?000/,
  ],
  [
    'subscriptions of a channel',
    100,
    async (n) =>
      tenant.send('put', `${(await addChannel(tenant, { type: 'SLACK' })).path}/subscriptions`, {
        subscriptions: times(n, () => ({})),
      }),
    /100/,
  ],
];

test.each(EXACT_LIMITS)('%s: %d are accepted', async (_name, limit, send) => {
  const { status, body } = await send(limit);
  expect([body.detail, status < 300]).toEqual([undefined, true]);
});

test.each([...EXACT_LIMITS, ...REFUSED_LIMITS])(
  '%s: one more than %d is refused',
  async (_name, limit, send, reason) => {
    const { status, body } = await send(limit + 1);
    expect([400, 413]).toContain(status);
    expect(body.detail).toMatch(reason);
  },
);

/** Adds one at a time, and gives the answer to the last. */
async function addInTurn(total, add) {
  for (let index = 1; index < total; index++) expect((await add(index)).status).toBeLessThan(300);
  return add(total);
}

const QUOTAS = [
  [
    'channels',
    25,
    (owner) => () => owner.post(CHANNELS, { type: 'SLACK', name: randomUUID() }),
    'too_many_channels',
  ],
  [
    'artifacts of a verification',
    50,
    async (owner) => {
      const client = await owner.identity();
      const { verification_id } = await openSession(client, ['selfie']);
      const body = { artifact_type: 'selfie_image', sha256_digest: '0'.repeat(64) };
      return () => client.post(`/verifications/${verification_id}/artifacts`, body);
    },
    'too_many_artifacts',
  ],
];

test.each(QUOTAS)('%s: %d can be added, and no more', async (_name, limit, adderFor, code) => {
  const { status, body } = await addInTurn(limit + 1, await adderFor(await product.register()));
  expect([status, body.code]).toEqual([409, code]);
});

test('named lists: 200 can be added, and no more', async () => {
  const owner = await product.register();
  const upload = (lists) =>
    attach(
      owner.post('/screening/own-entries/upload'),
      ['type,value,reason,list', ...ids(lists).map((id) => `DEVICE,a,Fraud,${id}`), ''].join('\n'),
    );
  expect((await upload(200)).status).toBeLessThan(300);
  expect((await upload(1).expect(409)).body.code).toBe('too_many_lists');
});

test('a page holds at most 200 items', async () => {
  expect((await tenant.read('/transactions?pageSize=201')).pageSize).toBe(200);
});
