import { addMember } from '../support/accounts.js';
import { party, payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const product = useProduct();

const FACTS = {
  ...{ transactionId: 'pay-7', amount: 1_250_000.5, currency: 'NGN', channel: 'USSD' },
  ...{ senderId: 'cus-1', receiverId: 'cus-2', riskScore: 62.5, decision: 'REVIEW' },
  triggeredRules: [
    { ruleId: 'b', description: 'A new device', severity: 25 },
    { ruleId: 'a', description: 'A large amount.', severity: 50 },
  ],
};

test("a transaction's narrative says who, what, when and why, and is written once", async () => {
  const tenant = await product.register();
  const conditions = [{ field: 'channel', operator: 'eq', value: 'POS' }];
  await tenant.activateRule({ name: 'No terminals', conditions });
  const { transactionId } = await tenant.decide(
    payment({
      ...{ id: 'pay-1', amount: 25_000, channel: 'POS', timestamp: '2026-03-01T23:30:00Z' },
      sender: party('0123456789', { name: 'Ọláyínká Adé', bankName: 'GTBank', bvn: '22233344455' }),
      receiver: party('9876543210', { name: 'Chidi Eze' }),
      device: { deviceId: 'd-1', location: 'Lagos' },
    }),
  );
  const viewer = await addMember(tenant, 'VIEWER');
  const [first, second] = await Promise.all([
    viewer.read(`/transactions/${transactionId}/narrative`),
    tenant.read('/transactions/pay-1/narrative'),
  ]);
  expect(first).toMatchObject({
    success: true,
    method: 'facts',
    model: null,
    fallbackReason: null,
  });
  expect(second).toEqual(first);
  const [what, why] = first.narrative.split('\n\n');
  expect(what).toBe(
    'On 2 March 2026 at 00:30 (Africa/Lagos time), a payment of NGN 25,000.00 was requested at a ' +
      'POS terminal, from Ọláyínká Adé (account 0123456789 at GTBank) to Chidi Eze (account ' +
      '9876543210 at bank 058). Its reference is pay-1. It came from device d-1, located in Lagos.',
  );
  expect(why).toMatch(/and blocked it\. .*“No terminals”, with severity 90: .*POS/);

  await tenant.patch('/orgs/settings', { timezone: 'UTC' }).expect(200);
  expect(await tenant.read(`/transactions/${transactionId}/narrative`)).toEqual(first);
  await tenant.get('/transactions/unknown/narrative').expect(404);
});

test('a narrative is composed from the facts that are sent', async () => {
  const analyst = await addMember(await product.register(), 'ANALYST');
  const { body } = await analyst
    .post('/ai/narrative', {
      ...FACTS,
      behavioralSignals: [{ key: 'hour', explanation: 'Sent at 03:00.', riskPoints: 10 }],
      anomalyReasons: ['Sent at 03:00.', 'A first payee'],
      ipAddress: '203.0.113.7',
      isSimulation: true,
    })
    .expect(200);
  expect(body.narrative.split('\n\n')).toEqual([
    'This describes a simulation, and no real payment.',
    'A payment of NGN 1,250,000.50 was requested by USSD, from customer cus-1 to customer cus-2. ' +
      'Its reference is pay-7. It came from IP address 203.0.113.7.',
    'Monitoring scored the payment 62.5 out of 100 for risk and held it for review by an analyst. ' +
      'The most serious of 2 findings had severity 50: A large amount. ' +
      'The next had severity 25: A new device.',
    'The following was also noted. Sent at 03:00. A first payee.',
  ]);
});

test("an evaluation can be sent as it came, and does not replace the transaction's own", async () => {
  const tenant = await product.register();
  const { transactionId, triggeredRules, behavioralSignals } = await tenant.decide(
    payment({ amount: 9_000_000 }),
  );
  const sent = { ...FACTS, transactionId, triggeredRules, behavioralSignals };
  const { body } = await tenant.post('/ai/narrative', sent).expect(200);
  expect(body.narrative).toContain(triggeredRules[0].explanation);
  const { narrative } = await tenant.read(`/transactions/${transactionId}/narrative`);
  expect(narrative).toContain('NGN 9,000,000.00');
  expect(narrative).not.toContain('cus-1');
});

test('facts that are missing or impossible are refused', async () => {
  const tenant = await product.register();
  const faults = [
    ...[{ senderId: undefined }, { amount: -1 }, { currency: 'NAIRA' }, { riskScore: 101 }],
    ...[{ decision: 'MAYBE' }, { triggeredRules: [{}] }, { anomalyReasons: [1] }, { extra: 1 }],
  ];
  for (const fault of faults)
    await tenant.post('/ai/narrative', { ...FACTS, ...fault }).expect(400);
  await tenant.post('/ai/narrative', { ...FACTS, amount: 1e300 }).expect(200);
});
