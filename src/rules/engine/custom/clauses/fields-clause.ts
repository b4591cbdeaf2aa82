import { Exact } from '../../../../platform/money/money.js';
import type { Facts } from '../../facts.js';
import { canonical, type FieldKind } from '../../payment-fields.js';
import type { Payment } from '../../payment.js';
import { isNumeric, OPERATORS } from '../operators.js';
import type { FieldsCondition } from '../rule-definition.js';
import { knownField } from '../rule-fields.js';
import { show } from '../show-value.js';
import { type Clause, leaf } from './clause.js';

type Comparison = (actual: unknown, other: unknown) => boolean;

export function fieldsClause(condition: FieldsCondition): Clause {
  const [field, otherField] = [knownField(condition.field), knownField(condition.otherField)];
  const { wording, denial } = OPERATORS[condition.operator];
  const compare = comparisonOf(condition, [field.kind, otherField.kind]);
  const times = condition.factor === undefined ? '' : `${condition.factor} times `;

  const differInUnit = (payment: Payment, facts: Facts): boolean =>
    field.unit !== undefined &&
    otherField.unit !== undefined &&
    canonical(field.unit(payment, facts), 'code') !==
      canonical(otherField.unit(payment, facts), 'code');

  const judge = (payment: Payment, facts: Facts): boolean => {
    const actual = field.read(payment, facts);
    const other = otherField.read(payment, facts);
    if (actual === undefined || other === undefined) return false;
    return !differInUnit(payment, facts) && compare(actual, other);
  };

  const state = (payment: Payment, facts: Facts): string => {
    const actual = field.read(payment, facts);
    const other = otherField.read(payment, facts);
    if (actual === undefined) return `${condition.field} is missing`;
    if (other === undefined) return `${condition.otherField} is missing`;
    if (differInUnit(payment, facts)) {
      return `${condition.field} and ${condition.otherField} are not in one currency`;
    }
    const relation = compare(actual, other) ? wording : denial;
    return `${condition.field} (${show(actual)}) ${relation} ${times}${condition.otherField} (${show(other)})`;
  };

  return leaf({
    reads: [field, otherField],
    judge,
    explain: (payment, facts, { statements }) => void statements.push(state(payment, facts)),
  });
}

/** A free-form field can hold anything, so each comparison first looks at what it was given. */
function comparisonOf({ operator, factor }: FieldsCondition, kinds: FieldKind[]): Comparison {
  const against = (other: unknown, kind: FieldKind): ((actual: unknown) => boolean) =>
    OPERATORS[operator].compile(other, kind);
  const isOrdering = !OPERATORS[operator].kinds.includes('text');
  const hasNumber = kinds.includes('number') || kinds.includes('decimal');

  if (isOrdering || hasNumber || factor !== undefined) {
    return (actual, other) => {
      if (!isNumeric(actual) || !isNumeric(other)) return false;
      const scaled = factor === undefined ? other : new Exact(other).times(factor).toFixed();
      return against(scaled, 'decimal')(actual);
    };
  }
  if (operator === 'contains') {
    return (actual, other) => isScalar(other) && other !== '' && against(other, 'any')(actual);
  }
  return (actual, other) => {
    if (!isScalar(actual) || !isScalar(other)) return false;
    const areCodes = kinds.includes('code') && typeof actual === typeof other;
    return against(other, areCodes ? 'code' : 'any')(actual);
  };
}

function isScalar(value: unknown): boolean {
  return typeof value !== 'object';
}
