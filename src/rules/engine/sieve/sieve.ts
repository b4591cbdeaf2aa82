import type { Facts } from '../facts.js';
import type { Payment } from '../payment.js';
import type { Check } from '../ruleset.js';
import { type Code, code, joined, toFunction } from './code.js';

/**
 * Gives, in their order, the checks that may fire on a payment. Nearly every rule fails on nearly
 * every payment, and one generated function finds that out several times sooner than their own
 * tests do. It decides nothing: what it lets through is tested, and explained.
 */
export type Sieve = (payment: Payment, facts: Facts) => readonly Check[];

type Stage = (payment: Payment, facts: Facts, passed: Check[]) => void;

/** V8 does not optimise a very long function. */
const CHECKS_PER_STAGE = 50;

export function compileSieve(checks: readonly Check[]): Sieve {
  const stages: Stage[] = [];
  for (let start = 0; start < checks.length; start += CHECKS_PER_STAGE) {
    stages.push(compileStage(checks.slice(start, start + CHECKS_PER_STAGE)));
  }
  return (payment, facts) => {
    // Without a rate a condition can be neither true nor false, which only the tests allow for.
    if (facts.baseAmountMinor === undefined) return checks;
    const passed: Check[] = [];
    for (const stage of stages) stage(payment, facts, passed);
    return passed;
  };
}

function compileStage(checks: readonly Check[]): Stage {
  const statements = joined(checks.map(statementOf), code`\n`);
  return toFunction(code`payment, facts, passed`, statements) as Stage;
}

function statementOf(check: Check): Code {
  return code`if (${check.mayFire?.() ?? true}) passed.push(${check});`;
}
