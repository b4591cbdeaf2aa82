import { randomUUID } from 'node:crypto';
import { at, completePayment, fired, HOUR, party, payment, times } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const product = useProduct({ instances: 2 });
const rule = { name: 'Large', description: 'Over 500', severity: 90 };
const overFiveHundred = [{ field: 'amount', operator: 'gt', value: 500 }];
let tenant;
beforeEach(async () => (tenant = await product.register()));

test('a rule is made as a draft, and each change is live on every instance at once', async () => {
  const decisions = () =>
    Promise.all(
      product.servers.map(async (server) => (await tenant.decide(payment(), server)).decision),
    );
  const { body } = await tenant
    .post('/rules', { ...rule, conditions: overFiveHundred })
    .expect(201);
  const path = `/rules/${body.data.id}`;
  expect(body.data).toMatchObject({
    ...rule,
    status: 'DRAFT',
    conditions: overFiveHundred,
    velocityCheck: null,
  });
  expect(await tenant.read('/rules')).toEqual({ success: true, count: 1, data: [body.data] });
  expect(await decisions()).toEqual(['ALLOW', 'ALLOW']);

  for (const [status, decision] of [
    ['ACTIVE', 'BLOCK'],
    ['INACTIVE', 'ALLOW'],
    ['ACTIVE', 'BLOCK'],
  ]) {
    expect((await tenant.patch(`${path}/status`, { status }).expect(200)).body.data.status).toBe(
      status,
    );
    expect(await decisions()).toEqual([decision, decision]);
  }
  await tenant.delete(path).expect(200);
  expect(await decisions()).toEqual(['ALLOW', 'ALLOW']);
  expect((await tenant.read('/rules')).count).toBe(0);
  await tenant.patch(`${path}/status`, { status: 'ACTIVE' }).expect(404);
});

test("another tenant's rule, or no rule, is not found", async () => {
  const theirs = await (await product.register()).activateRule({ conditions: overFiveHundred });
  for (const id of [theirs, randomUUID(), 'nonsense']) {
    await tenant.patch(`/rules/${id}/status`, { status: 'INACTIVE' }).expect(404);
    await tenant.delete(`/rules/${id}`).expect(404);
  }
  expect((await tenant.decide(payment())).decision).toBe('ALLOW');
});

test('the nine operators match as documented', async () => {
  const cases = [
    [true, 'amount', 'gt', 155_000.49],
    [false, 'amount', 'gt', 155_000.5],
    [true, 'amount', 'gte', 155_000.5],
    [false, 'amount', 'lt', 155_000.5],
    [true, 'amount', 'lte', 155_000.5],
    [true, 'crypto.assetAmount', 'gt', 100],
    [true, 'monetaryContext.source.amount', 'eq', 155_000.5],
    [true, 'monetaryContext.fees.0.amount', 'lt', 1],
    [true, 'currency', 'eq', 'ngn'],
    [true, 'direction', 'eq', 'outbound'],
    [true, 'behavior.newDeviceDetected', 'eq', false],
    [true, 'channel', 'neq', 'POS'],
    [false, 'channel', 'neq', 'MOBILE'],
    [true, 'destinationCountry', 'in', ['GB', 'US']],
    [false, 'destinationCountry', 'in', []],
    [false, 'destinationCountry', 'not_in', ['US']],
    [true, 'destinationCountry', 'not_in', []],
    [true, 'sender.name', 'contains', 'ọláyínká'],
    [false, 'sender.name', 'contains', '.*'],
    [true, 'metadata.order.lines', 'contains', 2],
    [false, 'metadata.note', 'gt', 0],
    [true, 'sender.bvn', 'in', ['22233344455']],
    [false, 'sender.nin', 'eq', '22233344455'],
    [true, 'customerId', 'eq', 'cus-1'],
    [true, 'localHour', 'eq', 13],
    ...[
      ['neq', 'x'],
      ['not_in', []],
      ['lt', 1],
      ['contains', 'x'],
    ].map((test) => [false, 'metadata.absent', ...test]),
    [false, 'metadata.constructor', 'neq', 'x'],
  ];
  const ids = [];
  for (const [, field, operator, value] of cases) {
    ids.push(await tenant.activateRule({ conditions: [{ field, operator, value }] }));
  }
  const evaluation = await tenant.decide(completePayment());
  expect(
    cases.map(([, ...condition], index) => [fired(ids[index])(evaluation), ...condition]),
  ).toEqual(cases);
  expect(
    JSON.stringify([evaluation, await tenant.read('/rules')]) + (await product.dump()),
  ).not.toContain('22233344455');
});

test('conditions and the velocity check must all hold, and every attempt counts', async () => {
  const conditions = [...overFiveHundred, { field: 'channel', operator: 'eq', value: 'USSD' }];
  const velocityCheck = { field: 'sender.accountNumber', windowSeconds: HOUR, maxCount: 2 };
  const ruleId = await tenant.activateRule({ ...rule, conditions, velocityCheck });
  const sender = party();
  const bodies = ['USSD', 'WEB', 'WEB', 'USSD'].map((channel, index) =>
    payment({ sender, channel, timestamp: at(index) }),
  );
  const evaluations = await tenant.decideInTurn(bodies);
  expect(evaluations.map(fired(ruleId))).toEqual([false, false, false, true]);
  expect(evaluations[3].triggeredRules[0]).toMatchObject({
    ...{ ruleId, description: 'Over 500', severity: 90 },
    explanation:
      'amount (1000) is above 500; channel is USSD; ' +
      '4 payments share this sender.accountNumber within 1 hour, and the limit is 2.',
  });
});

test('a rule on an account as a sender does not fire when that account receives', async () => {
  const listed = party('0123456789');
  const ruleId = await tenant.activateRule({
    conditions: [{ field: 'sender.accountNumber', operator: 'in', value: ['0123456789'] }],
  });
  const evaluations = await tenant.decideInTurn([
    payment({ receiver: listed }),
    payment({ sender: listed }),
  ]);
  expect(evaluations.map(fired(ruleId))).toEqual([false, true]);
});

test('one rule whose severity equals the block threshold blocks, for each of 1 to 100', async () => {
  for (let severity = 1; severity <= 100; severity++) {
    await tenant.setThresholds(0.25, 0.5, severity).expect(200);
    await tenant.activateRule({
      severity,
      conditions: [{ field: 'amount', operator: 'eq', value: severity }],
    });
    expect(await tenant.decide(payment({ amount: severity }))).toMatchObject({
      decision: 'BLOCK',
      riskScore: severity,
    });
  }
});

test.each([
  ['ALERT', 'ALLOW'],
  ['CHALLENGE', 'REVIEW'],
  ['REVIEW', 'REVIEW'],
])('a rule with the action %s causes at most %s', async (action, decision) => {
  await tenant.activateRule({ action, severity: 100, conditions: overFiveHundred });
  expect(await tenant.decide(payment())).toMatchObject({ decision, riskScore: 100 });
});

const condition = (field, operator, value) => ({ conditions: [{ field, operator, value }] });
const velocity = (change) => ({
  velocityCheck: { field: 'senderId', windowSeconds: 60, maxCount: 1, ...change },
});

test('a rule that could never work is refused when it is saved', async () => {
  const cases = [
    ['conditions.0.value', condition('channel', 'in', 'USSD')],
    ['conditions.0.value', condition('amount', 'gt', 'a lot')],
    ['conditions.0.value', condition('amount', 'eq', null)],
    ['conditions.0.value', condition('sender.accountNumber', 'eq', 123)],
    ['conditions.0.field', condition('amout', 'gt', 1)],
    ['conditions.0.field', condition('sender', 'eq', 'x')],
    ['conditions.0.field', condition('history.senderOut.count.91d', 'gt', 1)],
    ['conditions.0.operator', condition('amount', 'like', 1)],
    ['conditions.0.operator', condition('sender.bvn', 'contains', '22')],
    ['conditions', { conditions: [] }],
    ['severity', { severity: 101 }],
    ['velocityCheck.field', velocity({ field: 'nothing' })],
    ['velocityCheck.windowSeconds', velocity({ windowSeconds: 0 })],
    ['velocityCheck.maxCount', velocity({ maxCount: 1.5 })],
  ];
  for (const [path, change] of cases) {
    const { body } = await tenant
      .post('/rules', { ...rule, conditions: overFiveHundred, ...change })
      .expect(400);
    expect(body.errors.map((error) => error.path)).toEqual([path]);
  }
});

test('requests that come at once cannot pass the limit on rules', async () => {
  await product.sql(
    'INSERT INTO rules (organization_id, id) SELECT $1, gen_random_uuid() FROM generate_series(1, 999)',
    [tenant.organizationId],
  );
  const answers = await Promise.all(
    times(8, () => tenant.post('/rules', { ...rule, conditions: overFiveHundred })),
  );
  const refusals = answers.filter(({ status }) => status !== 201).map(({ body }) => body.code);
  expect(refusals).toEqual(times(7, () => 'too_many_rules'));
});
