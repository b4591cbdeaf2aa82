import { Exact } from '../../../../platform/money/money.js';
import type { Figure } from '../aggregates/figure.js';
import { describeAggregate } from '../describe-rule.js';
import { OPERATORS } from '../operators.js';
import type { AggregateCondition } from '../rule-definition.js';
import { showNumber } from '../show-value.js';
import { type Clause, leaf } from './clause.js';

export function aggregateClause(condition: AggregateCondition, figure: Figure): Clause {
  const operator = OPERATORS[condition.operator];
  const limit = condition.value as number | string;
  // An average can have more digits than a comparison of text takes, so only the sign is passed on.
  const signMatches = operator.compile(0, 'number');
  const matches = (exact: string): boolean => signMatches(new Exact(exact).comparedTo(limit));
  const subject = describeAggregate(condition.aggregate);

  return leaf({
    reads: [figure],
    judge: (payment, facts) => {
      const reading = figure.read(payment, facts);
      return reading !== undefined && matches(reading.exact);
    },
    explain: (payment, facts, { statements, involved }) => {
      const reading = figure.read(payment, facts);
      if (!reading) return void statements.push(`${subject} is missing`);
      const seen = [figure.unit(payment, facts) ?? [], showNumber(reading.shown)].flat().join(' ');
      const wording = matches(reading.exact) ? operator.wording : operator.denial;
      statements.push(`${subject} is ${seen}, which ${wording} ${showNumber(limit)}`);
      involved.push(...reading.involved());
    },
  });
}
