import fc from 'fast-check';
import { at, party, payment, times } from '../../../../test/support/payments.js';
import { deciderFor, rulesetOf } from '../../../../test/support/rule-engine.js';
import { checkRule } from '../custom/check-rule.js';
import { compileRule } from '../custom/compile-rule.js';
import { OPERATOR_NAMES } from '../custom/operators.js';

const LABELS = { name: 'Rule', description: 'A rule', severity: 10, action: 'ALERT' };
const NUMBERS = [0, 1, 2, 999.99, 1000, 1000.01, 10_000];
const DECIMALS = [...NUMBERS, '999.99', '1000.00', '-5'];
const TEXTS = ['', 'Ọla Bet', 'ọla bet'.normalize('NFD'), 'BET', '"); throw 1; ("', '1000'];
const CODES = ['POS', 'pos', 'Web', 'NGN', 'usd'];
const ANYTHING = [...NUMBERS, ...TEXTS, true, false];

const VALUES_BY_FIELD = {
  amount: NUMBERS,
  'behavior.accountAgeDays': NUMBERS,
  'behavior.newDeviceDetected': [true, false],
  'receiver.name': TEXTS,
  'device.location': TEXTS,
  channel: CODES,
  currency: CODES,
  'monetaryContext.source.amount': DECIMALS,
  'metadata.x': ANYTHING,
  'metadata.x.length': NUMBERS,
  'metadata.x.y': ANYTHING,
  'metadata.toString': TEXTS,
  'identity.riskScore': NUMBERS,
  'identity.status': ['verified', 'REJECTED'],
  baseAmount: DECIMALS,
  newPayee: [true, false],
  'history.senderOut.count.1h': NUMBERS,
  'history.senderOut.sum.1h': DECIMALS,
  'history.device.senders.1h': NUMBERS,
};

const COMPARISONS = Object.entries(VALUES_BY_FIELD).flatMap(([field, values]) =>
  OPERATOR_NAMES.flatMap((operator) =>
    [...values, [], values.slice(0, 1), values.slice(1, 4)].map((value) => ({
      field,
      operator,
      value,
    })),
  ),
);
const COUNT = { function: 'count', groupBy: 'sender.account', windowSeconds: 600 };
const OTHER_LEAVES = [
  { field: 'amount', operator: 'gt', otherField: 'metadata.x' },
  { aggregate: COUNT, operator: 'gt', value: 2 },
  { field: 'receiver.name', operator: 'in_list', value: 'bookmakers' },
  { field: 'device.location', operator: 'not_in_list', value: 'bookmakers' },
];

const isValid = (condition) => checkRule({ conditions: [condition] }).length === 0;
const oneOf = (values) => fc.constantFrom(...values);
const maybe = (values) => oneOf([undefined, null, ...values]);
const leaves = fc.oneof(
  { arbitrary: oneOf(COMPARISONS.filter(isValid)), weight: 10 },
  { arbitrary: oneOf(OTHER_LEAVES), weight: 1 },
);
const { conditions } = fc.letrec((tie) => ({
  conditions: fc.array(tie('condition'), { minLength: 1, maxLength: 3 }),
  condition: fc.oneof(
    { maxDepth: 2 },
    leaves,
    fc.record({ all: tie('conditions') }),
    fc.record({ any: tie('conditions') }),
    fc.record({ not: tie('condition') }),
  ),
}));
const velocityCheck = oneOf([
  undefined,
  undefined,
  { field: 'device.deviceId', windowSeconds: 60, maxCount: 1 },
]);
const rules = fc.array(fc.record({ conditions, velocityCheck }), { minLength: 1, maxLength: 4 });

const details = fc.record({
  amount: oneOf(NUMBERS.slice(1)),
  currency: oneOf(['NGN', 'NGN', 'USD', 'EUR']),
  channel: oneOf(CODES),
  sender: oneOf([party(), party()]),
  receiver: oneOf(TEXTS.map((name) => ({ ...party(), name }))),
  device: maybe([...TEXTS, null].map((location) => ({ deviceId: 'phone', location }))),
  behavior: maybe([{ accountAgeDays: 0, newDeviceDetected: false }, { newDeviceDetected: true }]),
  monetaryContext: maybe([{ source: { amount: '1000.0', currency: 'NGN' } }]),
  metadata: maybe([...ANYTHING, null, ['BET'], {}, { y: 1000 }].map((x) => ({ x }))),
});

const IDENTITY = { subjectId: 'one', status: 'verified', riskScore: 2, riskLevel: 'low' };
const lookedUp = fc.record({
  identity: oneOf([undefined, IDENTITY]),
  lists: fc.constant({ has: (_list, { value }) => value === 'BET' }),
});
const cases = fc.array(fc.tuple(details, lookedUp), { minLength: 5 });

function checksOf(logics) {
  return logics.map((logic, index) => compileRule(`rule ${index}`, 1, { ...LABELS, ...logic }));
}

test('it lets through only rules that fire or are too long, and changes no hit and no figure', () => {
  let [fired, judged] = [0, 0];
  const property = fc.property(rules, rules, cases, (logics, shadowLogics, given) => {
    const shadows = checksOf(shadowLogics);
    const ruleset = rulesetOf(checksOf(logics), shadows);
    let passed;
    const sieve = (sent, facts) => (passed = ruleset.sieve(sent, facts));
    const decideSieved = deciderFor({ ...ruleset, sieve });
    const decideAll = deciderFor({
      ...ruleset,
      sieve: () => ruleset.checks,
      shadowSieve: () => shadows,
    });

    for (const [index, [body, known]] of given.entries()) {
      const sent = payment({ ...body, timestamp: at(index * 20) });
      const evaluation = decideSieved(sent, known);
      expect(evaluation).toEqual(decideAll(sent, known));
      if (evaluation.facts.baseAmount === undefined) continue;
      const fires = ({ id }) => evaluation.hits.some(({ ruleId }) => ruleId === id);
      expect(passed).toEqual(ruleset.checks.filter((check) => !check.mayFire || fires(check)));
      fired += evaluation.hits.length;
      judged += logics.length;
    }
  });
  fc.assert(property, { seed: 20_261_229, numRuns: 1500 });
  expect(fired).toBeGreaterThan(judged / 10);
});

test('many rules fire in the order that they were given', () => {
  const everyThird = (index) => ({ field: 'amount', operator: 'gt', value: (index % 3) * 1000 });
  const checks = checksOf(times(130, (index) => ({ conditions: [everyThird(index)] })));

  const { hits } = deciderFor(rulesetOf(checks))(payment({ amount: 1000 }));

  expect(hits.map(({ ruleId }) => ruleId)).toEqual(times(44, (index) => `rule ${index * 3}`));
});
