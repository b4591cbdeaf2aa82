import { at, fired, HOUR, MINUTE, party, payment, times } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const product = useProduct();

/** Gives a way to send payments in turn, and to learn which of them the drafted rule fired on. */
async function activated(prompt) {
  const tenant = await product.register();
  const { rule } = (await tenant.post('/ai/rules/build', { prompt }).expect(200)).body;
  await tenant.patch(`/rules/${rule.id}/status`, { status: 'ACTIVE' }).expect(200);
  return async (details) => (await tenant.decideInTurn(details.map(payment))).map(fired(rule.id));
}

test('a scenario becomes an audited draft, which decides nothing until it is active', async () => {
  const tenant = await product.register();
  const prompt = 'Block USSD transfers over ₦100k';
  const { body } = await tenant.post('/ai/rules/build', { prompt }).expect(200);
  expect(body).toMatchObject({
    success: true,
    rule: { status: 'DRAFT', name: prompt, action: 'BLOCK', severity: 90 },
    message: expect.stringContaining('grammar'),
    summary: expect.stringMatching(/^Fires when .*100,000.*USSD/),
    method: 'grammar',
    model: null,
    fallbackReason: null,
  });
  expect((await tenant.read('/rules')).data).toMatchObject([{ id: body.rule.id }]);
  expect(
    await product.sql('SELECT action FROM audit_entries WHERE target_id = $1', [body.rule.id]),
  ).toEqual([{ action: 'rule.created' }]);

  const large = () => tenant.decide(payment({ channel: 'ussd', amount: 100_001 }));
  expect((await large()).decision).toBe('ALLOW');
  await tenant.patch(`/rules/${body.rule.id}/status`, { status: 'ACTIVE' }).expect(200);
  expect((await large()).decision).toBe('BLOCK');
});

test('only payments over the amount are counted, from one account, within the window', async () => {
  const firesOn = await activated(
    'more than 5 transfers over ₦500k from one account in 10 minutes',
  );
  const series = (amounts, gap = MINUTE, sender = party()) =>
    amounts.map((amount, index) => ({ amount, sender, timestamp: at(index * gap) }));
  const large = (count) => times(count, () => 500_001);

  expect(await firesOn(series([...large(6), 1_000]))).toEqual([
    ...times(5, () => false),
    true,
    false,
  ]);
  expect(await firesOn(series([500_000, 1_000, ...large(5)]))).not.toContain(true);
  expect(await firesOn(series(large(6), 2 * MINUTE))).not.toContain(true);
  expect(await firesOn(large(6).map((amount) => ({ amount })))).not.toContain(true);
});

test('a total is over the window, and leaves out what was excepted', async () => {
  const firesOn = await activated('a customer sends more than N1m in a day, excluding airtime');
  const sender = party();
  const sent = [
    { amount: 900_000, transactionCategory: 'AIRTIME' },
    { amount: 600_000 },
    { amount: 400_000, transactionCategory: 'TRANSFER' },
    { amount: 1 },
  ];
  expect(await firesOn(sent.map((one) => ({ ...one, sender })))).toEqual([
    false,
    false,
    false,
    true,
  ]);
});

test("a customer's outbound payments are counted over accounts, with or without a direction", async () => {
  const firesOn = await activated('more than 2 outbound payments from the same customer in 1h');
  const directions = [undefined, 'INTERNAL', 'OUTBOUND', undefined];
  const hits = await firesOn(directions.map((direction) => ({ direction, senderId: 'cus-1' })));
  expect(hits).toEqual([false, false, false, true]);
});

test('distinct senders are counted for the account that receives', async () => {
  const firesOn = await activated(
    'an account receives from at least three different senders in 1h',
  );
  const [receiver, regular] = [party(), party()];
  const senders = [regular, regular, party(), regular, party()];
  const hits = await firesOn(senders.map((sender) => ({ sender, receiver })));
  expect(hits).toEqual([false, false, false, false, true]);
});

test('a plain count on a device takes in every account that uses it', async () => {
  const firesOn = await activated('3 or more payments from the same device within five minutes');
  const devices = ['a', 'a', 'b', 'a'].map((deviceId) => ({ device: { deviceId } }));
  expect(await firesOn(devices)).toEqual([false, false, false, true]);
});

test("night is on the organization's clock, and a negation holds", async () => {
  const firesOn = await activated('payments at night to Ghana that are not via POS');
  // The clock of these tests starts at 13:00 in Lagos.
  const night = { timestamp: at(9 * HOUR), destinationCountry: 'GH' };
  const others = [
    { channel: 'POS' },
    { timestamp: at(9 * HOUR - 1) },
    { destinationCountry: 'NG' },
  ];
  const hits = await firesOn([night, ...others.map((change) => ({ ...night, ...change }))]);
  expect(hits).toEqual([true, false, false, false]);
});

test('a scenario that is understood only in part makes no rule, and the part is named', async () => {
  const tenant = await product.register();
  const prompt = 'block transfers over ₦500k on public holidays';
  const { body } = await tenant.post('/ai/rules/build', { prompt }).expect(400);
  expect(body).toMatchObject({
    code: 'prompt_not_understood',
    detail: expect.stringContaining('“public holidays”'),
    errors: [{ path: 'prompt', message: '“public holidays” could not be understood' }],
  });
  for (const bad of [undefined, ' ', 5, '😀 (', 'over 1m '.repeat(300), 'one '.repeat(500)]) {
    await tenant.post('/ai/rules/build', { prompt: bad }).expect(400);
  }
  expect((await tenant.read('/rules')).data).toEqual([]);
});
