import type { Schemas } from '../../api/client';
import {
  type AggregateDraft,
  type Condition,
  type FieldDraft,
  type ItemDraft,
  newAggregate,
  newField,
  newGroup,
  operandOf,
  type RuleDraft,
  type Scalar,
  type ScalarType,
  type Typed,
  type Window,
  WINDOW_UNITS,
} from './draft';

export function fromRule(rule: Schemas['RuleResponse']): RuleDraft {
  const { name, description, severity, action, conditions, velocityCheck } = rule;
  const velocity = velocityCheck && {
    field: velocityCheck.field,
    maxCount: velocityCheck.maxCount,
    window: toWindow(velocityCheck.windowSeconds),
  };
  const items = conditions.map(toItem);
  return { name, description, severity, action, items, velocity: velocity ?? undefined };
}

function toItem(condition: Condition): ItemDraft {
  const { all, any, not, aggregate } = condition;
  if (not) {
    const item = toItem(not);
    return { ...item, negated: !item.negated };
  }
  const members = all ?? any;
  if (members) return { ...newGroup(), joint: all ? 'all' : 'any', items: members.map(toItem) };
  return aggregate ? toAggregate(condition, aggregate) : toField(condition);
}

function toAggregate(
  { operator = 'gt', value }: Condition,
  aggregate: Schemas['RuleAggregate'],
): AggregateDraft {
  return {
    ...newAggregate(),
    function: aggregate.function,
    field: aggregate.field ?? '',
    groupBy: aggregate.groupBy,
    window: toWindow(aggregate.windowSeconds),
    filter: aggregate.filter?.map(toItem) ?? [],
    operator,
    value: value as Typed,
  };
}

function toField(condition: Condition): FieldDraft {
  const { field = '', operator = 'eq', value = '', otherField, factor = '' } = condition;
  const draft = { ...newField(), field, operator };
  if (otherField !== undefined) return { ...draft, against: 'field', otherField, factor };
  if (Array.isArray(value)) return { ...draft, values: value, freeType: typeOf(value[0]) };
  if (operandOf(operator) === 'list') return { ...draft, list: String(value) };
  return { ...draft, value, freeType: typeOf(value) };
}

function typeOf(value: Scalar | undefined): ScalarType {
  if (typeof value === 'number') return 'number';
  return typeof value === 'boolean' ? 'boolean' : 'text';
}

function toWindow(seconds: number): Window {
  const unitSeconds = Object.values(WINDOW_UNITS).findLast((unit) => seconds % unit === 0) ?? 1;
  return { count: seconds / unitSeconds, unitSeconds };
}
