import {
  cardMessage,
  forward,
  nipFields,
  nipXml,
  pacs008,
  paystackCharge,
  paystackTransfer,
} from '../support/adapters.js';
import { useProduct } from '../support/product.js';

const product = useProduct();
let tenant;
beforeEach(async () => {
  tenant = await product.register();
});

async function total() {
  return (await tenant.read('/transactions')).total;
}

function ruleFor(amount, details) {
  const conditions = [{ field: 'amount', operator: 'eq', value: amount }];
  return tenant.activateRule({ conditions, ...details });
}

test('each payment of a message is decided, with the most severe on top', async () => {
  await ruleFor(300, { severity: 90 });
  await ruleFor(200, { severity: 70, action: 'CHALLENGE' });
  await tenant.patch('/orgs/challenge-policy', { enabled: true }).expect(200);
  const message = pacs008([{ amount: 100 }, { amount: 200 }, { amount: 300 }]);
  const { body } = await forward(tenant, 'iso20022', message).expect(200);

  expect(body.results.map(({ decision }) => decision)).toEqual(['BLOCK', 'CHALLENGE', 'ALLOW']);
  expect(body).toMatchObject(body.results[0]);
  expect(body.results[1].challenge.resolutionSecret).toEqual(expect.any(String));
  await forward(tenant, 'iso20022', message).expect(200, body);
  expect(await total()).toBe(3);
});

test('a message with one bad or conflicting payment stores none', async () => {
  const send = (transfers, options) =>
    forward(tenant, 'iso20022', pacs008(transfers, { id: 'M1', ...options }));
  const fresh = { amount: 1, reference: 'A' };
  await send([{ amount: 2, reference: 'B' }]).expect(200);
  await send([fresh, { amount: '2.005', reference: 'C' }]).expect(400);
  await send([fresh], { count: 2 }).expect(400);
  await send([fresh, { amount: 3, reference: 'B' }]).expect(409);
  expect(await total()).toBe(1);
});

test('an idempotency key replays its message, and refuses another', async () => {
  const key = { 'idempotency-key': 'once' };
  const send = (transfers) => forward(tenant, 'iso20022', pacs008(transfers, { id: 'M1' }), key);
  const first = await send([{ amount: 1 }]).expect(200);
  await send([{ amount: 1 }])
    .expect('Idempotent-Replayed', 'true')
    .expect(200, first.body);
  await send([{ amount: 1 }, { amount: 2 }]).expect(422);
  await forward(tenant, 'paystack', paystackCharge(), key).expect(200);
  expect(await total()).toBe(2);
});

test('concurrent copies of an event count once', async () => {
  const charge = paystackCharge();
  const copies = Array.from({ length: 8 }, () => forward(tenant, 'paystack', charge).expect(200));
  const ids = (await Promise.all(copies)).map(({ body }) => body.transactionId);
  expect([new Set(ids).size, await total()]).toEqual([1, 1]);
});

test('a known reference with another payee is a conflict', async () => {
  const recipient = { details: { account_number: '0999999999' } };
  await forward(tenant, 'paystack', paystackTransfer('transfer.success', 'R')).expect(200);
  const other = paystackTransfer('transfer.success', 'R', { recipient });
  await forward(tenant, 'paystack', other).expect(409);
});

test('an event that is not a payment says so, and stores nothing', async () => {
  const events = [
    ['paystack', { event: 'subscription.create', data: {} }],
    ['paystack', { event: 'constructor' }],
    ['flutterwave', { event: 'subscription.cancelled' }],
    ['monnify', { eventType: 'SETTLEMENT', eventData: {} }],
    ['nip', nipXml({ SessionID: nipFields().SessionID, AccountNumber: '1' }, 'NESingleRequest')],
    ['mpesa', { Body: { stkCallback: { ResultCode: 1032 } } }],
    ['iso20022', '<Document><FIToFIPmtStsRpt><GrpHdr>1</GrpHdr></FIToFIPmtStsRpt></Document>'],
    ['iso8583', { 0: '0800', 70: '301' }],
    ['iso8583', cardMessage({ 3: '310000' })],
  ];
  for (const [key, event] of events) {
    const { body } = await forward(tenant, key, event).expect(400);
    expect([key, body.code]).toEqual([key, 'not_a_payment']);
  }
  expect(await total()).toBe(0);
});

test("a bad value is named by the source's own field", async () => {
  const cases = [
    ['paystack', paystackCharge({ amount: 100.5 }), 'data.amount'],
    ['paystack', paystackCharge({ currency: 'NAIRA' }), 'data.currency'],
    ['paystack', paystackCharge({ paid_at: '2026-02-30T00:00:00Z' }), 'data.paid_at'],
    ['nip', nipFields({ SessionID: 1e29 }), 'SessionID'],
    ['nip', nipXml(nipFields({ Amount: '1,000.00' })), 'FTSingleCreditRequest.Amount'],
    ['iso8583', cardMessage({ 7: '1332000000' }), '7'],
    ['paystack', '<event>charge.success</event>', 'body'],
    ['nip', [], 'body'],
    ['nip?timezone=Lagos', nipFields(), 'timezone'],
  ];
  for (const [key, event, path] of cases) {
    const { body } = await forward(tenant, key, event).expect(400);
    expect(body.errors[0].path).toBe(path);
  }
});

test('XML with a DTD, or that is broken, deep or large, is refused', async () => {
  const credit = nipXml(nipFields({ Narration: '&x;' }));
  const bodies = [
    `<!DOCTYPE a [<!ENTITY x "expanded">]>${credit}`,
    credit,
    credit.slice(0, -5),
    nipXml(nipFields({ Narration: '&#0;' })),
    `${'<a>'.repeat(50_000)}${'</a>'.repeat(50_000)}`,
  ];
  for (const xml of bodies) {
    expect((await forward(tenant, 'nip', xml).expect(400)).body.code).toBe('malformed_xml');
  }
  await forward(tenant, 'nip', nipXml({ Narration: 'x'.repeat(1024 * 1024) })).expect(413);
});

test('an unknown adapter is answered with the known ones', async () => {
  const { body } = await forward(tenant, 'stripe', {}).expect(404);
  expect(body.detail).toContain('paystack, flutterwave');
});
