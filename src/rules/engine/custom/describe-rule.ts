import { mask } from '../../../platform/crypto/mask.js';
import { describeDuration, SECOND_MS } from '../../../platform/time/durations.js';
import { type FieldKind, unitOf } from '../payment-fields.js';
import { match } from './condition-tree.js';
import { labelOf } from './field-labels.js';
import { LIST_OPERATORS, OPERATORS } from './operators.js';
import type {
  Aggregate,
  AggregateFunction,
  Condition,
  GivenCondition,
  RuleLogic,
  VelocityCheck,
} from './rule-definition.js';
import { knownField } from './rule-fields.js';
import { show, showNumber } from './show-value.js';

const MAX_ITEMS_SHOWN = 5;

const FIGURES: Record<AggregateFunction, (label: string) => string> = {
  count: () => 'the number of payments',
  sum: (label) => `the total ${label} of payments`,
  average: (label) => `the average ${label} of payments`,
  maximum: (label) => `the largest ${label} of payments`,
  distinct: (label) => `the number of different values of the ${label} among payments`,
};

/** One plain sentence on when a rule fires. It takes what `checkRule` accepted, and masks a BVN. */
export function describeRule(rule: {
  conditions: RuleLogic<GivenCondition>['conditions'];
  velocityCheck?: VelocityCheck | null;
}): string {
  const parts = rule.conditions.map(describe);
  if (rule.velocityCheck) parts.push(describeVelocity(rule.velocityCheck));
  return `Fires when ${parts.join(', and ')}.`;
}

/** What an aggregate measures, such as "the number of payments with the same device id within…". */
export function describeAggregate(aggregate: Aggregate): string {
  const { field = '', groupBy, windowSeconds, filter = [] } = aggregate;
  const unit = unitOf(field);
  const shared = [...new Set([groupBy, unit?.path ?? groupBy])].map(labelOf).join(' and ');
  const figure = FIGURES[aggregate.function](labelOf(field));
  const window = describeDuration(windowSeconds * SECOND_MS);
  const only = filter.length > 0 ? ` (only those where ${filter.map(describe).join(' and ')})` : '';
  return `${figure} with the same ${shared} within ${window}${only}`;
}

function describe(condition: GivenCondition): string {
  return match(condition, {
    all: (items) => describeGroup(items, '', ' and '),
    any: (items) => describeGroup(items, 'either ', ' or '),
    not: (item) => `it is not true that ${describe(item)}`,
    aggregate: ({ aggregate, operator, value }) =>
      `${describeAggregate(aggregate)} ${OPERATORS[operator].wording} ${describeValue(value, 'decimal')}`,
    list: ({ field, operator, value }) =>
      `the ${labelOf(field)} ${LIST_OPERATORS[operator].wording} "${show(value)}"`,
    fields: ({ field, operator, otherField, factor }) => {
      const times = factor === undefined ? '' : `${showNumber(factor)} times `;
      return `the ${labelOf(field)} ${OPERATORS[operator].wording} ${times}the ${labelOf(otherField)}`;
    },
    value: ({ field, operator, value }) => {
      const expected = describeValue(value, knownField(field).kind);
      return `the ${labelOf(field)} ${OPERATORS[operator].wording} ${expected}`;
    },
  });
}

function describeGroup(items: Condition[], opening: string, joint: string): string {
  const parts = items.map(describe).join(joint);
  return items.length > 1 ? `(${opening}${parts})` : parts;
}

function describeVelocity({ field, windowSeconds, maxCount }: VelocityCheck): string {
  const payments = maxCount === 1 ? 'payment has' : 'payments have';
  const window = describeDuration(windowSeconds * SECOND_MS);
  return `more than ${showNumber(maxCount)} ${payments} the same ${labelOf(field)} within ${window}`;
}

function describeValue(value: unknown, kind: FieldKind): string {
  if (Array.isArray(value)) {
    const shown = value.slice(0, MAX_ITEMS_SHOWN).map((item) => describeValue(item, kind));
    const more = value.length - shown.length;
    return `[${shown.join(', ')}${more > 0 ? ` and ${showNumber(more)} more` : ''}]`;
  }
  if (typeof value === 'number' || kind === 'decimal') return showNumber(value as number | string);
  if (kind === 'identifier') return show(mask(value as string));
  return typeof value === 'string' && kind !== 'code' ? `"${show(value)}"` : show(value);
}
