import { assess } from '../../src/rules/engine/assess.js';
import { checkRule } from '../../src/rules/engine/custom/check-rule.js';
import { compileRule } from '../../src/rules/engine/custom/compile-rule.js';
import { Timeline } from '../../src/rules/engine/history/timeline.js';
import { toPayment } from '../../src/rules/engine/payment.js';
import { buildRuleset } from '../../src/rules/engine/ruleset.js';

const POLICY = {
  baseCurrency: 'NGN',
  timezone: 'Africa/Lagos',
  fxRates: { USD: '1500' },
  highValueMinor: 500_000_000n,
  challenges: 'off',
  thresholds: { low: 30, medium: 60, high: 85 },
};

export function rulesetOf(checks, shadows) {
  return buildRuleset(1, POLICY, checks, shadows);
}

/** Evaluates payments in turn, with their history in memory. */
export function deciderFor(ruleset) {
  const timelines = new Map();
  const history = {
    get: (key) => timelines.get(key) ?? timelines.set(key, new Timeline(-Infinity)).get(key),
  };
  let sequence = 0;
  return (body, lookedUp) => {
    const accepted = { id: body.id, sequence: ++sequence, payment: toPayment(body) };
    return assess(accepted, history, ruleset, { listHits: [], ...lookedUp }).evaluation;
  };
}

/** Decides with one custom rule and no controls. */
export function engineWith(logic) {
  const rule = { name: 'Rule', description: 'A rule', severity: 10, action: 'ALERT', ...logic };
  expect(checkRule(rule)).toEqual([]);
  const check = compileRule('rule', 1, rule);
  const evaluate = deciderFor(rulesetOf([check]));
  const decide = (body) => {
    const { hits, facts } = evaluate(body);
    return { hit: hits[0], facts };
  };
  return { check, decide };
}
