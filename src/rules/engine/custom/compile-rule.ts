import { describeDuration, SECOND_MS } from '../../../platform/time/durations.js';
import type { Facts } from '../facts.js';
import { metric } from '../history/metric.js';
import { type HistoryNeed, sharing } from '../history/subjects.js';
import { paymentField } from '../payment-fields.js';
import type { Payment } from '../payment.js';
import type { Check } from '../ruleset.js';
import { OPERATORS } from './operators.js';
import type { Condition, RuleDefinition, VelocityCheck } from './rule-definition.js';
import { ruleField } from './rule-fields.js';

const MAX_SHOWN_LENGTH = 80;

/** One of the things that must all hold. It is put into words only if they do. */
interface Clause {
  need?: HistoryNeed;
  needsRate?: boolean;
  holds(payment: Payment, facts: Facts): boolean;
  explain(payment: Payment, facts: Facts): string;
}

/** Takes a definition that `checkRule` accepted. */
export function compileRule(id: string, version: number, rule: RuleDefinition): Check {
  const clauses = rule.conditions.map(conditionClause);
  if (rule.velocityCheck) clauses.push(velocityClause(rule.velocityCheck));
  return {
    id,
    version,
    name: rule.name,
    family: 'custom',
    description: rule.description,
    severity: rule.severity,
    action: rule.action,
    needs: clauses.flatMap((clause) => clause.need ?? []),
    needsRate: clauses.some((clause) => clause.needsRate),
    test: (payment, facts) => {
      if (!clauses.every((clause) => clause.holds(payment, facts))) return undefined;
      return `${clauses.map((clause) => clause.explain(payment, facts)).join('; ')}.`;
    },
  };
}

function conditionClause(condition: Condition): Clause {
  const field = ruleField(condition.field);
  if (!field) throw new Error(`A stored rule names the unknown field ${condition.field}.`);
  const operator = OPERATORS[condition.operator];
  const matches = operator.compile(condition.blindValue ?? condition.value, field.kind);
  const expectation = `${operator.wording} ${show(condition.value)}`;
  const showsActual = field.kind !== 'identifier' && condition.operator !== 'eq';
  return {
    need: field.need,
    needsRate: field.needsRate,
    holds: (payment, facts) => {
      const actual = field.read(payment, facts);
      return actual !== undefined && matches(actual);
    },
    explain: (payment, facts) => {
      const actual = showsActual ? ` (${show(field.read(payment, facts))})` : '';
      return `${condition.field}${actual} ${expectation}`;
    },
  };
}

function velocityClause({ field: path, windowSeconds, maxCount }: VelocityCheck): Clause {
  const field = paymentField(path);
  if (!field) throw new Error(`A stored rule names the unknown field ${path}.`);
  const payments = metric(sharing(field), 'count', windowSeconds * SECOND_MS);
  const limit = `within ${describeDuration(payments.windowMs)}, and the limit is ${maxCount}`;
  return {
    need: payments,
    holds: (_payment, facts) => facts.count(payments) > maxCount,
    explain: (_payment, facts) => `${facts.count(payments)} payments share this ${path} ${limit}`,
  };
}

function show(value: unknown): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  if (text.length <= MAX_SHOWN_LENGTH) return text;
  // The cut must not leave half of a surrogate pair.
  return `${text.slice(0, MAX_SHOWN_LENGTH).replace(/\p{Surrogate}$/u, '')}…`;
}
