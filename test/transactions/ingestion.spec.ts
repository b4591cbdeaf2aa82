import request from 'supertest';
import { BODY_PATHS } from '../../src/rules/engine/payment-fields.js';
import { at, completePayment, party, payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const product = useProduct();
let tenant;
beforeAll(async () => (tenant = await product.register()));

function leafPaths(value, prefix = '') {
  if (typeof value !== 'object') return [prefix.slice(0, -1)];
  const children = Object.entries(value).filter(([key]) => key !== 'metadata');
  return children.flatMap(([key, child]) => leafPaths(child, `${prefix}${key}.`));
}

test('a plain payment is allowed, in the specified shape', async () => {
  expect(await tenant.decide(payment())).toEqual({
    transactionId: expect.stringMatching(/^[0-9a-f-]{36}$/),
    decision: 'ALLOW',
    riskScore: 0,
    triggeredRules: [],
    behavioralSignals: [expect.objectContaining({ key: 'short_history', riskPoints: 0 })],
    anomalyScore: 0,
    anomalyReasons: [],
    watchlistHits: [],
    coverageGaps: ['sanctions', 'pep'].map((check) => ({ check, reason: expect.any(String) })),
    evaluatedAt: expect.stringMatching(/Z$/),
  });
});

test('the whole canonical body is stored, with the BVN and NIN masked and nowhere in the clear', async () => {
  const body = completePayment();
  const { transactionId } = await tenant.decide(body);
  const sender = { ...body.sender, bvn: '********455', nin: '********789' };
  expect(await tenant.detail(transactionId)).toMatchObject({
    ...body,
    sender,
    id: transactionId,
    externalId: body.id,
  });
  expect((await product.dump()) + product.servers[0].output()).not.toMatch(
    /22233344455|70123456789/,
  );
});

test('rules can name every field of the body', () => {
  expect(Object.values(BODY_PATHS).flat().sort()).toEqual(leafPaths(completePayment()).sort());
});

test.each([
  [8.2, 'NGN', 820],
  [1.15, 'NGN', 115],
  [4.35, 'ngn', 435],
  [1.005, 'KWD', 1005],
  [9_999_999_999_999.99, 'NGN', 999_999_999_999_999],
])('%s %s is %s minor units', async (amount, currency, amountMinor) => {
  const { transactionId } = await tenant.decide(payment({ amount, currency }));
  expect(await tenant.detail(transactionId)).toMatchObject({
    amount,
    amountMinor,
    currency: currency.toUpperCase(),
  });
});

test('metadata comes back as it was sent, whatever its keys', async () => {
  const metadata =
    '{"__proto__":{"a":1},"constructor":{"b":null},"$type":"DateTime","q":"\\"{,}\\\\"}';
  const { transactionId } = await tenant.decide(
    JSON.stringify(payment()).replace('{', `{"metadata":${metadata},`),
  );
  const stored = (await tenant.detail(transactionId)).metadata;
  expect(Object.entries(stored).sort()).toEqual(Object.entries(JSON.parse(metadata)).sort());
});

test('null stands for an absent optional field', async () => {
  await tenant
    .submit(payment({ device: null, sender: party(undefined, { bvn: null }) }))
    .expect(200);
});

const source = { amount: '1000.00', currency: 'NGN' };
const crypto = { blockchain: 'TRON', assetSymbol: 'USDT', assetAmount: '1', direction: 'DEPOSIT' };
const withWallet = { ...crypto, senderWalletAddress: 'T1' };
const fx = { baseCurrency: 'USD', quoteCurrency: 'NGN', source: 'OTHER' };
const nested = (depth) => (depth === 0 ? 1 : { a: nested(depth - 1) });

test.each([
  ['amount', { amount: 0 }],
  ['amount', { amount: -5 }],
  ['amount', { amount: '1000' }],
  ['amount', { amount: 10.005 }],
  ['amount', { amount: 1e300 }],
  ['amount', { amount: null }],
  ['id', { id: ' ' }],
  ['id', { id: 'x'.repeat(256) }],
  ['currency', { currency: 'NAIRA' }],
  ['channel', { channel: 'Pigeon' }],
  ['timestamp', { timestamp: '2026-02-30T10:00:00Z' }],
  ['timestamp', { timestamp: new Date(Date.now() + 25 * 3600_000).toISOString() }],
  ['sender', { sender: [party()] }],
  ['sender.accountNumber', { sender: { name: 'A' } }],
  ['sender.name', { sender: party(undefined, { name: 'A\u0000' }) }],
  ['receiver.name', { receiver: party(undefined, { name: 'A\ud800' }) }],
  ['receiver.bvn', { receiver: party(undefined, { bvn: '1' }) }],
  ['surprise', { surprise: 1 }],
  ['constructor', { constructor: 1 }],
  ['eventSequence', { eventSequence: 1e30 }],
  ['metadata', { metadata: { 'a\u0000': 1 } }],
  [`metadata${'.a'.repeat(31)}`, { metadata: nested(32) }],
  ['monetaryContext.source', { monetaryContext: {} }],
  [
    'monetaryContext.source.amount',
    { monetaryContext: { source: { ...source, amount: '999.99' } } },
  ],
  ['monetaryContext.source.amount', { monetaryContext: { source: { ...source, amount: '1e3' } } }],
  [
    'monetaryContext.source.currency',
    { monetaryContext: { source: { ...source, currency: 'USD' } } },
  ],
  [
    'monetaryContext.destination.amount',
    { monetaryContext: { source, destination: { amount: '1.5', currency: 'JPY' } } },
  ],
  [
    'monetaryContext.settlement.currency',
    { monetaryContext: { source, settlement: { amount: '1' } } },
  ],
  [
    'monetaryContext.fees.0.amount',
    { monetaryContext: { source, fees: [{ ...source, amount: '-1' }] } },
  ],
  ['monetaryContext.fx.rate', { monetaryContext: { source, fx: { ...fx, rate: '0.0' } } }],
  ['crypto.senderWalletAddress', { crypto }],
  ['crypto.assetAmount', { crypto: { ...withWallet, assetAmount: 1 } }],
  [
    'crypto.fiatEquivalent.currency',
    { crypto: { ...withWallet, fiatEquivalent: { amount: '1' } } },
  ],
])('a wrong %s is refused by name (%#)', async (path, details) => {
  const response = await tenant.submit(payment(details)).expect(400);
  expect(response.type).toBe('application/problem+json');
  expect(response.body).toMatchObject({
    status: 400,
    code: 'validation_failed',
    detail: expect.stringContaining(path),
    requestId: response.headers['x-request-id'],
    errors: [{ path, message: expect.any(String) }],
  });
});

test.each([
  [400, 'malformed_json', '{"id": '],
  [400, 'validation_failed', '[]'],
  [400, 'validation_failed', '{"amount": 1e999}'],
  [400, 'validation_failed', '['.repeat(100_000) + ']'.repeat(100_000)],
  [413, 'body_too_large', JSON.stringify(payment({ metadata: { a: 'x'.repeat(1_100_000) } }))],
])('an unusable body gets %s %s (%#)', async (status, code, text) => {
  expect((await tenant.submit(text).expect(status)).body.code).toBe(code);
});

test('the earliest and latest accepted times are decided', async () => {
  await tenant.submit(payment({ timestamp: '1970-01-01T00:00:00Z' })).expect(200);
  await tenant.submit(payment({ timestamp: new Date(Date.now() + 23 * 3600_000) })).expect(200);
});

test('the idempotency key is required', async () => {
  const post = request(product.url).post('/api/v1/transactions').set('x-api-key', tenant.apiKey);
  const { body } = await post.send(payment({ timestamp: at(1) })).expect(400);
  expect(body.errors[0].path).toBe('idempotency-key');
});

test('an organization past its rate limit is told when to come back', async () => {
  const { url } = await product.startInstance({ INGESTION_RATE_LIMIT: '1' });
  const responses = await Promise.all(
    Array.from({ length: 30 }, () => tenant.submit(payment(), { url })),
  );
  expect(new Set(responses.map(({ status }) => status))).toEqual(new Set([200, 429]));
  expect(responses.find(({ status }) => status === 429).headers['retry-after']).toBe('1');
});
