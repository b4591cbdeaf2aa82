import fc from 'fast-check';
import { at, party, payment } from '../../../../test/support/payments.js';
import { engineWith } from '../../../../test/support/rule-engine.js';

const is = (field, operator, value) => ({ field, operator, value });
const hitOf = (condition, details = {}) =>
  engineWith({ conditions: [condition] }).decide(payment(details)).hit;

/** On a payment of 1000 with no rate: true, false, or 0.5 for what cannot be told. */
const LEAVES = [
  [is('amount', 'gt', 5), 1],
  [is('amount', 'lt', 5), 0],
  [is('metadata.absent', 'neq', 5), 0],
  [is('baseAmount', 'gt', 5), 0.5],
];

const { tree } = fc.letrec((tie) => {
  const group = (key, combine) =>
    fc
      .array(tie('tree'), { minLength: 1, maxLength: 3 })
      .map((items) => [
        { [key]: items.map(([one]) => one) },
        combine(...items.map(([, truth]) => truth)),
      ]);
  const not = tie('tree').map(([one, truth]) => [{ not: one }, 1 - truth]);
  const kinds = [fc.constantFrom(...LEAVES), group('all', Math.min), group('any', Math.max), not];
  return { tree: fc.oneof({ maxDepth: 4 }, ...kinds) };
});

test('groups follow three-valued logic, so a missing rate never makes a rule fire', () => {
  const property = fc.property(tree, ([condition, truth]) => {
    expect(hitOf(condition, { currency: 'EUR' }) !== undefined).toBe(truth === 1);
  });
  fc.assert(property, { seed: 20_260_802, numRuns: 400 });
});

test.each([
  ['gt', [false, false, true]],
  ['gte', [false, true, true]],
  ['lt', [true, false, false]],
  ['lte', [true, true, false]],
])('amount %s a limit is exact just below it, at it and just above it', (operator, expected) => {
  const fires = (amount) => hitOf(is('amount', operator, 1000), { amount }) !== undefined;
  expect([999.99, 1000, 1000.01].map(fires)).toEqual(expected);
});

test.each([
  ['gte', 1000, [false, true, true]],
  ['gt', '999.995', [false, true, true]],
  ['gt', 0.5, [true, true, true]],
  ['lt', 1000, [true, false, false]],
])('a sum %s %s is exact where the number of digits changes', (operator, limit, expected) => {
  const fires = (amount) => hitOf(is('baseAmount', operator, limit), { amount }) !== undefined;
  expect([999.99, 1000, 10_000].map(fires)).toEqual(expected);
});

test('a rule needs a rate only if no branch can do without', () => {
  const [plain, rated] = [is('amount', 'gt', 5), is('baseAmount', 'gt', 5)];
  const needsRate = (condition) => engineWith({ conditions: [condition] }).check.needsRate;
  const both = [plain, rated];
  const conditions = [{ any: both }, { all: both }, { not: { all: both } }, { not: { any: both } }];
  expect(conditions.map(needsRate)).toEqual([false, true, false, true]);
});

test('an explanation gives what settled each group, with figures', () => {
  const condition = {
    all: [
      { any: [is('channel', 'eq', 'POS'), is('amount', 'gte', 900)] },
      { not: { any: [is('amount', 'gt', 5000), is('metadata.tier', 'eq', 'gold')] } },
      { field: 'amount', operator: 'gt', otherField: 'metadata.balance', factor: 0.9 },
    ],
  };
  expect(hitOf(condition, { metadata: { balance: 1100 } }).explanation).toBe(
    'amount (1000) is at least 900; amount (1000) is not above 5000; metadata.tier is missing; ' +
      'amount (1000) is above 0.9 times metadata.balance (1100).',
  );
});

test.each([
  [true, 'amount', 'eq', 'metadata.x', 3, { amount: 0.3, metadata: { x: 0.1 } }],
  [false, 'amount', 'gt', 'metadata.x', 3, { amount: 0.3, metadata: { x: '0.1' } }],
  [true, 'amount', 'lt', 'metadata.x', 1e300, { metadata: { x: 1e300 } }],
  [false, 'amount', 'neq', 'metadata.x', undefined, { metadata: { x: 'text' } }],
  [false, 'amount', 'neq', 'metadata.x', undefined, {}],
  [true, 'amount', 'eq', 'baseAmount', undefined, {}],
  [false, 'amount', 'lt', 'baseAmount', undefined, { currency: 'USD' }],
  [true, 'sender.name', 'eq', 'receiver.name', undefined, {}],
  [true, 'channel', 'eq', 'metadata.x', undefined, { metadata: { x: 'mobile' } }],
  [true, 'channel', 'neq', 'metadata.x', undefined, { metadata: { x: 7 } }],
  [false, 'channel', 'neq', 'metadata.x', undefined, { metadata: { x: {} } }],
  [true, 'metadata.x', 'contains', 'sender.name', undefined, { metadata: { x: 'to AMINA BELLO' } }],
])('%s: %s %s %s times %s on %j', (expected, field, operator, otherField, factor, details) => {
  expect(hitOf({ field, operator, otherField, factor }, details) !== undefined).toBe(expected);
});

test('a velocity check names the payments of its window', () => {
  const velocityCheck = { field: 'sender.account', windowSeconds: 60, maxCount: 1 };
  const { decide } = engineWith({ conditions: [], velocityCheck });
  const sender = party();
  const hits = [0, 60, 90].map(
    (time) => decide(payment({ id: `at ${time}`, sender, timestamp: at(time) })).hit,
  );
  expect(hits.map((hit) => hit?.transactionIds)).toEqual([
    undefined,
    undefined,
    ['at 90', 'at 60'],
  ]);
});
