import { PROFILE_NEED } from '../behavior/account-profile.js';
import { compileRule } from './compile-rule.js';
import { FACT_PATHS, knownField } from './rule-fields.js';

const needsOf = (...conditions) => compileRule('rule', 1, { conditions }).needs;

test('a rule loads only the history that it reads', () => {
  expect(needsOf({ field: 'amount', operator: 'gt', value: 1 })).toEqual([]);
  const count = { field: 'history.senderOut.count.1h', operator: 'gt', value: 1 };
  expect(needsOf(count)).toMatchObject([{ windowMs: 3_600_000 }]);
});

test.each([
  { not: { any: [{ field: 'newPayee', operator: 'eq', value: true }] } },
  { field: 'behavior.newDeviceDetected', operator: 'neq', otherField: 'newDevice' },
])('novelty needs the profile wherever it stands: %j', (condition) => {
  expect(needsOf(condition)).toEqual([PROFILE_NEED]);
});

test('no other fact reads history', () => {
  const facts = { used: {}, lookedUp: {}, policy: { timezone: 'UTC' }, note: () => undefined };
  for (const path of FACT_PATHS.filter((one) => !['newDevice', 'newPayee'].includes(one))) {
    expect(() => knownField(path).read({ timeMs: 0 }, facts)).not.toThrow();
  }
});
