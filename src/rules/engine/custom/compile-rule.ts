import type { Facts } from '../facts.js';
import type { Payment } from '../payment.js';
import type { Check, Finding } from '../ruleset.js';
import { Figure } from './aggregates/figure.js';
import { aggregateClause } from './clauses/aggregate-clause.js';
import type { Clause, Evidence } from './clauses/clause.js';
import { fieldsClause } from './clauses/fields-clause.js';
import { allOf, anyOf, not } from './clauses/groups.js';
import { listClause } from './clauses/list-clause.js';
import { valueClause } from './clauses/value-clause.js';
import { velocityClause } from './clauses/velocity-clause.js';
import { match, walk } from './condition-tree.js';
import type { Aggregate, Condition, RuleDefinition, ValueCondition } from './rule-definition.js';
import { BASE_AMOUNT } from './rule-fields.js';

/** `checkRule` lets a filter read nothing but the payment, so it is judged with no facts. */
const NO_FACTS = undefined as unknown as Facts;

/** Code for a longer rule takes long to compile, and V8 would not optimise it. */
const MAX_SIEVED_CONDITIONS = 25;

/** Takes a definition that `checkRule` accepted. All that can be is worked out here, once. */
export function compileRule(id: string, version: number, rule: RuleDefinition): Check {
  const clauses = rule.conditions.map(compile);
  if (rule.velocityCheck) clauses.push(velocityClause(rule.velocityCheck));
  const whole = allOf(clauses);
  const { judge } = whole;
  return {
    id,
    version,
    name: rule.name,
    family: 'custom',
    description: rule.description,
    severity: rule.severity,
    action: rule.action,
    needs: whole.needs,
    needsRate: !whole.withoutRate.canHold,
    mayFire: walk(rule.conditions).length <= MAX_SIEVED_CONDITIONS ? whole.express : undefined,
    test: (payment, facts) =>
      judge(payment, facts) ? findingOf(whole, payment, facts) : undefined,
  };
}

function compile(condition: Condition): Clause {
  return match(condition, {
    all: (items) => allOf(items.map(compile)),
    any: (items) => anyOf(items.map(compile)),
    not: (item) => not(compile(item)),
    aggregate: (leaf) => aggregateClause(leaf, compileFigure(leaf.aggregate)),
    list: listClause,
    fields: fieldsClause,
    value: valueClause,
  });
}

function compileFigure(aggregate: Aggregate): Figure {
  const { filter = [] } = aggregate;
  const conditions = filter.filter((condition) => !isOnBaseAmount(condition));
  const { judge } = allOf(conditions.map(compile));
  const passes = (payment: Payment): boolean => judge(payment, NO_FACTS) === true;
  return new Figure(aggregate, { conditions, passes }, filter.filter(isOnBaseAmount));
}

function isOnBaseAmount(condition: Condition): condition is ValueCondition {
  return 'field' in condition && condition.field === BASE_AMOUNT;
}

function findingOf(clause: Clause, payment: Payment, facts: Facts): Finding {
  const evidence: Evidence = { statements: [], involved: [] };
  clause.explain(payment, facts, evidence);
  const explanation = `${evidence.statements.join('; ')}.`;
  if (evidence.involved.length === 0) return { explanation };
  const once = new Map(evidence.involved.map((past) => [past.sequence, past]));
  const involved = [...once.values()].sort(
    (a, b) => b.timeMs - a.timeMs || b.sequence - a.sequence,
  );
  return { explanation, involved };
}
