import { SECOND_MS, describeDuration } from '../../../platform/time/durations.js';
import { walk } from '../../../rules/engine/custom/condition-tree.js';
import type { Condition, RuleLogic } from '../../../rules/engine/custom/rule-definition.js';
import { MAX_WINDOW_MS } from '../../../rules/engine/history/metric.js';
import { paymentField } from '../../../rules/engine/payment-fields.js';
import { refuseContradiction } from './ambiguity.js';
import { type Clause, type ClauseOf, ofType } from './clause.js';
import { groupingOf } from './grouping.js';
import { NotUnderstood } from '../not-understood.js';

/** Over a longer window, many of the counted payments could be from outside the hours named. */
const MAX_WINDOW_WITH_HOURS_SECONDS = 3_600;

type Measure = ClauseOf<'measure'>;

export interface Reading extends RuleLogic {
  assumptions: string[];
}

/** Which field holds the amounts of a scenario, and what that asks of a payment. */
interface Money {
  field: 'amount' | 'baseAmount';
  conditions: Condition[];
}

export function logicOf(clauses: Clause[], baseCurrency: string): Reading {
  const amounts = ofType(clauses, 'amount');
  refuseContradiction(amounts);
  const money = moneyOf(clauses, baseCurrency);
  const limits = amounts
    .flatMap(({ bounds }) => bounds)
    .map(({ operator = 'eq', value }): Condition => ({ field: money.field, operator, value }));
  const filters = ofType(clauses, 'filter').flatMap((filter) => filter.conditions);
  const conditions = [...money.conditions, ...limits, ...filters];
  return ofType(clauses, 'measure').length > 0
    ? overWindow(clauses, conditions, money)
    : ofOnePayment(clauses, conditions);
}

function moneyOf(clauses: Clause[], baseCurrency: string): Money {
  const figures = [...ofType(clauses, 'amount'), ...ofType(clauses, 'measure')];
  const written = figures.filter(({ currency }) => currency);
  const [{ currency } = { currency: undefined }] = written;
  if (written.some((figure) => figure.currency !== currency)) {
    throw NotUnderstood.because(written, 'are in different currencies');
  }
  const named = ofType(clauses, 'filter').find(({ topic }) => topic === 'currency');
  const [bare] = ofType(clauses, 'amount').filter((amount) => !amount.currency);
  if (named && bare && !currency) {
    throw NotUnderstood.because([bare], `needs its currency, since you wrote “${named.text}”`);
  }
  if (!currency || currency === baseCurrency) return { field: 'baseAmount', conditions: [] };
  return { field: 'amount', conditions: [{ field: 'currency', operator: 'eq', value: currency }] };
}

function ofOnePayment(clauses: Clause[], conditions: Condition[]): Reading {
  const shared = ofType(clauses, 'group').filter(({ needsMeasure }) => needsMeasure);
  const [dangling] = [...ofType(clauses, 'window'), ...shared];
  if (dangling) {
    const problem = 'needs a count or a total, as in “more than 5 payments”';
    throw NotUnderstood.because([dangling], problem);
  }
  if (conditions.length === 0) {
    throw new NotUnderstood([], 'The scenario sets no condition, so it would match every payment');
  }
  if (ofType(clauses, 'receives').length === 0) return { conditions, assumptions: [] };
  return {
    conditions: [...conditions, { field: 'direction', operator: 'eq', value: 'INBOUND' }],
    assumptions: ['A payment is received when its direction is INBOUND.'],
  };
}

/** Each condition applies twice: to the payment being decided, and to those that are counted. */
function overWindow(clauses: Clause[], conditions: Condition[], money: Money): Reading {
  const measures = ofType(clauses, 'measure');
  const windowSeconds = windowOf(clauses);
  const { field: groupBy, assumption } = groupingOf(clauses);
  const filter = conditions.filter(isCountable);
  const assumptions = [assumption ?? [], ...noteUncounted(clauses, windowSeconds)].flat();

  const maxCount = filter.length === 0 ? plainMaxCount(measures) : undefined;
  if (maxCount !== undefined) {
    return { conditions, velocityCheck: { field: groupBy, windowSeconds, maxCount }, assumptions };
  }
  const aggregates = measures.flatMap((measure) => {
    const aggregate = {
      function: measure.function,
      ...(measure.function !== 'count' && { field: measure.field ?? money.field }),
      groupBy,
      windowSeconds,
      ...(filter.length > 0 && { filter }),
    };
    return measure.bounds.map(({ operator = 'gte', value }) => ({ aggregate, operator, value }));
  });
  return { conditions: [...conditions, ...aggregates], assumptions };
}

function windowOf(clauses: Clause[]): number {
  const [window] = ofType(clauses, 'window');
  if (!window) {
    const problem = 'needs a span of time, as in “within 10 minutes”';
    throw NotUnderstood.because(ofType(clauses, 'measure').slice(0, 1), problem);
  }
  if (window.seconds * SECOND_MS > MAX_WINDOW_MS) {
    const problem = `is longer than the ${describeDuration(MAX_WINDOW_MS)} that a rule can look back`;
    throw NotUnderstood.because([window], problem);
  }
  return window.seconds;
}

/** Facts such as `newDevice` are known of the payment being decided, and not of earlier ones. */
function isCountable(condition: Condition): boolean {
  return walk([condition]).every(
    ({ condition: { field } }) => !field || field === 'baseAmount' || paymentField(field),
  );
}

function noteUncounted(clauses: Clause[], windowSeconds: number): string[] {
  const uncounted = ofType(clauses, 'filter').filter((one) => !one.conditions.every(isCountable));
  return uncounted.map((filter) => {
    if (filter.topic === 'hours' && windowSeconds <= MAX_WINDOW_WITH_HOURS_SECONDS) {
      return `“${filter.text}” applies to the payment that passes the limit, and not to those before it.`;
    }
    const problem = 'can be asked of one payment, but cannot choose the payments that are counted';
    throw NotUnderstood.because([filter], problem);
  });
}

/** A `velocityCheck` counts every payment, so it can say only "more than so many". */
function plainMaxCount([measure, ...others]: Measure[]): number | undefined {
  const [bound, other] = measure?.bounds ?? [];
  if (measure?.function !== 'count' || others.length > 0 || !bound || other) return undefined;
  const { operator = 'gte', value } = bound;
  if (operator === 'gt') return value;
  return operator === 'gte' && value > 0 ? value - 1 : undefined;
}
