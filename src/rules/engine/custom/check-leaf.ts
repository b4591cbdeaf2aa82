// Each check takes a condition that has the keys of its kind, and gives a path within it.
import type { FieldError } from '../../../platform/http/api-error.js';
import { type FieldKind, paymentField } from '../payment-fields.js';
import type { Placed } from './condition-tree.js';
import { seekerOf } from './list-membership.js';
import {
  NUMBER_OPERATORS,
  NUMERIC_KINDS,
  type OperatorName,
  OPERATORS,
  operatorsBetweenFields,
  operatorsFor,
} from './operators.js';
import type {
  Aggregate,
  AggregateCondition,
  FieldsCondition,
  ListCondition,
  ValueCondition,
} from './rule-definition.js';
import { BASE_AMOUNT, ruleField } from './rule-fields.js';

type Problem = FieldError | undefined;

const IN_FILTER = /\.filter\./;
const DIRECTLY_IN_FILTER = /\.filter\.\d+$/;

const FAMILIES: Record<FieldKind, string> = {
  number: 'a number',
  decimal: 'a number',
  text: 'text',
  code: 'text',
  boolean: 'true or false',
  identifier: 'a BVN or NIN',
  any: 'a number, text, or true or false',
};

function at(path: string, message: string | undefined): Problem {
  return message === undefined ? undefined : { path, message };
}

export function checkValue({ condition, path }: Placed): Problem {
  const { field, operator, value } = condition as ValueCondition;
  const isBaseAmountFilter = field === BASE_AMOUNT && DIRECTLY_IN_FILTER.test(path);
  const problem = isBaseAmountFilter ? undefined : fieldProblem(field, path);
  if (problem) return at('field', problem);
  const kind = kindOfField(field);
  return (
    at('operator', operatorProblem(operator, operatorsFor(kind), 'this field')) ??
    at('value', OPERATORS[operator].valueProblem(value, kind))
  );
}

export function checkFields({ condition, path }: Placed): Problem {
  const { field, operator, otherField, factor } = condition as FieldsCondition;
  const unknown =
    at('field', fieldProblem(field, path)) ?? at('otherField', fieldProblem(otherField, path));
  if (unknown) return unknown;
  const [kind, otherKind] = [kindOfField(field), kindOfField(otherField)];
  if (kind === 'identifier') return at('field', 'cannot be compared with another field');
  if (otherField === field) return at('otherField', 'must be another field');

  const areNumbers = NUMERIC_KINDS.includes(kind) && NUMERIC_KINDS.includes(otherKind);
  const takesFactor = areNumbers && NUMBER_OPERATORS.includes(operator);
  const allowed = operatorsBetweenFields(kind).filter((name) =>
    operatorsBetweenFields(otherKind).includes(name),
  );
  return (
    at('otherField', areAlike(kind, otherKind) ? undefined : `must be ${FAMILIES[kind]} too`) ??
    at('operator', operatorProblem(operator, allowed, 'these two fields')) ??
    at('factor', factor === undefined || takesFactor ? undefined : 'goes only with numbers')
  );
}

export function checkList({ condition, path }: Placed): Problem {
  const { field, value } = condition as ListCondition;
  if (IN_FILTER.test(path)) return at('operator', 'cannot look at a list inside a filter');
  if (!seekerOf(field)) {
    return at('field', fieldProblem(field, path) ?? 'must be text of a transaction, or its BVN');
  }
  const isName = typeof value === 'string' && value.trim() !== '';
  return at('value', isName ? undefined : 'must be the name of an own list');
}

export function checkAggregate({ condition }: Placed): Problem {
  const { aggregate, operator, value } = condition as AggregateCondition;
  return (
    at('aggregate.field', measuredProblem(aggregate)) ??
    at('aggregate.groupBy', groupingProblem(aggregate.groupBy)) ??
    at('operator', operatorProblem(operator, NUMBER_OPERATORS, 'an aggregate')) ??
    at('value', OPERATORS[operator].valueProblem(value, 'decimal'))
  );
}

export function groupingProblem(field: string): string | undefined {
  if (paymentField(field)) return undefined;
  return 'must be a field of a transaction, such as sender.accountNumber';
}

/** Whether a sum, an average or a maximum can be taken of it. */
export function isMeasurable(field: string): boolean {
  const kind = paymentField(field)?.kind;
  return field === BASE_AMOUNT || (kind !== undefined && NUMERIC_KINDS.includes(kind));
}

function measuredProblem({ function: name, field }: Aggregate): string | undefined {
  if (name === 'count') return field === undefined ? undefined : 'does not go with count';
  if (field === undefined) return `is required for ${name}`;
  if (name === 'distinct') return groupingProblem(field);
  return isMeasurable(field) ? undefined : 'must be baseAmount or a number of a transaction';
}

function fieldProblem(field: string, path: string): string | undefined {
  if (!ruleField(field)) return unknownFieldProblem(field);
  if (paymentField(field) || !IN_FILTER.test(path)) return undefined;
  return field === BASE_AMOUNT
    ? 'can be in a filter only against a value, and outside any group'
    : 'must be a field of a transaction: a filter cannot use facts';
}

function unknownFieldProblem(field: string): string {
  const hasOnlyItsWindowWrong = ruleField(
    field.replace(/^(history\.\w+\.\w+\.).*/, (_, start: string) => `${start}1h`),
  );
  return hasOnlyItsWindowWrong
    ? 'must end in a window from 1m to 90d, such as 24h'
    : 'must be a field of a transaction or a documented fact, such as amount';
}

function operatorProblem(
  operator: OperatorName,
  allowed: readonly OperatorName[],
  subject: string,
): string | undefined {
  if (allowed.includes(operator)) return undefined;
  return `must be one of ${allowed.join(', ')} for ${subject}`;
}

function kindOfField(field: string): FieldKind {
  return ruleField(field)?.kind ?? 'any';
}

function areAlike(kind: FieldKind, otherKind: FieldKind): boolean {
  if (otherKind === 'identifier') return false;
  return kind === 'any' || otherKind === 'any' || FAMILIES[kind] === FAMILIES[otherKind];
}
