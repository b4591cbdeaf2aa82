import { completePayment, fired, party, payment, times } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const product = useProduct();
let tenant;
beforeEach(async () => (tenant = await product.register()));

const rule = { name: 'A rule', description: 'For a test', severity: 90 };
const is = (field, operator, value) => ({ field, operator, value });
const large = is('amount', 'gt', 500_000);
const against = (field, operator, otherField, factor?) => ({ field, operator, otherField, factor });
const count = (change = {}, outside = {}) => ({
  aggregate: { function: 'count', groupBy: 'sender.account', windowSeconds: 600, ...change },
  ...{ operator: 'gt', value: 5, ...outside },
});
const nested = (depth) => (depth === 0 ? large : { all: [nested(depth - 1)] });

test('a rule of every kind of condition is kept as sent, and put into words', async () => {
  const conditions = [
    { any: [large, { not: is('channel', 'in', ['USSD', 'WEB']) }] },
    against('amount', 'gte', 'history.senderIn.sum.24h', 0.9),
    count({ filter: [is('baseAmount', 'gt', 1000), is('sender.bvn', 'neq', '22233344455')] }),
  ];
  const velocityCheck = { field: 'device.deviceId', windowSeconds: 3600, maxCount: 3 };
  const sent = { ...rule, conditions, velocityCheck };
  expect((await tenant.post('/rules/preview', sent).expect(200)).body.data.sentence).toBe(
    'Fires when (either the amount is above 500,000 or it is not true that the channel is one of ' +
      '[USSD, WEB]), and the amount is at least 0.9 times the total of payments to the sender ' +
      "within 1 day, and the number of payments with the same sender's account within 10 minutes " +
      "(only those where the amount in the base currency is above 1,000 and the sender's BVN is " +
      'not ********455) is above 5, and more than 3 payments have the same device id within 1 hour.',
  );
  expect((await tenant.read('/rules')).count).toBe(0);

  await tenant.post('/rules', sent).expect(201);
  const masked = JSON.stringify(conditions).replace('22233344455', '********455');
  expect((await tenant.read('/rules')).data[0].conditions).toEqual(JSON.parse(masked));
  expect(await product.dump()).not.toContain('22233344455');
});

test('each mistake is refused at its own path, on saving and in a preview', async () => {
  const inFilter = (condition) => count({ filter: [condition] });
  const cases = [
    ['.any.1.field', { any: [large, is('amout', 'gt', 1)] }],
    ['.not.all.0.value', { not: { all: [is('amount', 'gt', 'much')] } }],
    ['.any', { any: [] }],
    ['.any', { all: [large], any: [large] }],
    ['.all', { all: [1] }],
    ['.not', { not: [large] }],
    ['.field', { not: large, field: 'amount' }],
    ['.value', { field: 'amount', operator: 'gt' }],
    ['.factor', { ...large, factor: 2 }],
    ['.not.blindValue', { not: { ...large, blindValue: 'x' } }],
    ['.value', { ...against('amount', 'gt', 'baseAmount'), value: 1 }],
    ['.otherField', against('amount', 'gt', 'channel')],
    ['.otherField', against('amount', 'gt', 'amount')],
    ['.otherField', against('metadata.x', 'eq', 'sender.bvn')],
    ['.field', against('sender.bvn', 'eq', 'sender.nin')],
    ['.operator', against('channel', 'in', 'currency')],
    ['.factor', against('sender.name', 'eq', 'receiver.name', 2)],
    ['.factor', against('amount', 'gt', 'baseAmount', 0)],
    ['.field', is('amount', 'in_list', 'Trusted')],
    ['.value', is('customerId', 'in_list', ['Trusted'])],
    ['.value', is('customerId', 'not_in_list', 'No such list')],
    ['.aggregate.function', count({ function: 'median' })],
    ['.aggregate.field', count({ field: 'amount' })],
    ['.aggregate.field', count({ function: 'sum' })],
    ['.aggregate.field', count({ function: 'sum', field: 'channel' })],
    ['.aggregate.groupBy', count({ groupBy: 'localHour' })],
    ['.aggregate.windowSeconds', count({ windowSeconds: 91 * 86_400 })],
    ['.operator', count({}, { operator: 'in_list' })],
    ['.value', count({}, { value: true })],
    ['.aggregate.filter.0.field', inFilter(is('newDevice', 'eq', true))],
    ['.aggregate.filter.0.otherField', inFilter(against('amount', 'gt', 'baseAmount'))],
    ['.aggregate.filter.0.not.field', inFilter({ not: is('baseAmount', 'gt', 1) })],
    ['.aggregate.filter.0.operator', inFilter(is('customerId', 'in_list', 'Trusted'))],
    ['.aggregate.filter.0.all.0.aggregate', inFilter({ all: [count()] })],
    ['.all.0'.repeat(7), nested(7)],
    ['.any.10.aggregate', { any: times(11, () => count()) }],
  ];
  for (const [path, condition] of cases) {
    for (const route of ['/rules', '/rules/preview']) {
      const { body } = await tenant.post(route, { ...rule, conditions: [condition] });
      expect([condition, body.errors?.map((error) => error.path)]).toEqual([
        condition,
        [`conditions.0${path}`],
      ]);
    }
  }
  const wide = times(5, () => ({ any: times(40, () => large) }));
  await tenant.post('/rules', { ...rule, conditions: wide }).expect(400);
  await tenant.post('/rules', { ...rule, conditions: [nested(6)] }).expect(201);
});

test('every listed field can be used with every operator that it lists', async () => {
  const entry = { type: 'TEXT', value: 'x', reason: 'For a test', list: 'Some' };
  await tenant.post('/screening/own-entries', entry).expect(201);
  const { fields, facts, lists } = (await tenant.read('/rules/fields')).data;
  expect(lists).toEqual([{ name: 'Some', entries: 1 }]);
  const valuesOf = (path) => fields.find((field) => field.path === path).values;
  expect(valuesOf('monetaryContext.fees.0.chargedTo')).toContain('SHARED');
  expect(valuesOf('channel').filter((value) => /^card$/i.test(value))).toEqual(['CARD']);
  expect(facts.find(({ path }) => path === 'identity.status').values).toContain('verified');

  const valueFor = (kind, operator) => {
    if (operator.endsWith('_list')) return 'Some';
    const value = { number: 1, decimal: 1, any: 1, boolean: true }[kind] ?? 'x';
    return ['in', 'not_in'].includes(operator) ? [value] : value;
  };
  const groups = [...fields, ...facts].map(({ path, kind, operators }) => ({
    all: operators.map((operator) => is(path, operator, valueFor(kind, operator))),
  }));
  while (groups.length > 0) {
    await tenant.activateRule({ conditions: [{ any: groups.splice(0, 15) }] });
  }
  await tenant.decideInTurn([payment(), completePayment()]);
});

describe('a BVN in a rule that is edited', () => {
  const [kept, sameMask, added] = ['22233344455', '99988877455', '22200011122'];
  const withBvns = (value) => ({ conditions: [{ any: [large, is('sender.bvn', 'in', value)] }] });
  const firesFor = async (id, bvn) =>
    fired(id)(await tenant.decide(payment({ sender: party(undefined, { bvn }) })));

  test('still stands for its number when its mask comes back', async () => {
    const id = await tenant.activateRule(withBvns([kept, sameMask]));
    await tenant.patch(`/rules/${id}`, withBvns([added, '********455', '********455'])).expect(200);
    for (const bvn of [kept, sameMask, added]) expect(await firesFor(id, bvn)).toBe(true);
    expect(await firesFor(id, '11111111455')).toBe(false);
  });

  test('is refused when its mask could be another number, or is none', async () => {
    const id = await tenant.activateRule(withBvns([kept, sameMask]));
    const refusals = [
      await tenant.patch(`/rules/${id}`, withBvns(['********455'])),
      await tenant.patch(`/rules/${id}`, withBvns(['********999'])),
      await tenant.post('/rules', { ...rule, ...withBvns(['********455']) }),
    ];
    for (const { body } of refusals) {
      expect(body.errors).toMatchObject([{ path: 'conditions.0.any.1.value' }]);
    }
  });
});
