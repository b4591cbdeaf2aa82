// A rule as it is being written. Unlike the API's form it can be incomplete, and `not` is a flag.
import type { Schemas } from '../../api/client';

export type Condition = Schemas['RuleCondition'];
export type Operator = NonNullable<Condition['operator']>;
export type Scalar = string | number | boolean;
export type ScalarType = 'text' | 'number' | 'boolean';
/** A number input gives text while it is empty or half typed. */
export type Typed = number | string;

export interface Window {
  count: Typed;
  unitSeconds: number;
}

interface Item {
  key: number;
  negated: boolean;
}

export interface GroupDraft extends Item {
  kind: 'group';
  joint: 'all' | 'any';
  items: ItemDraft[];
}

export interface FieldDraft extends Item {
  kind: 'field';
  field: string;
  operator: Operator;
  against: 'value' | 'field';
  /** How a value is sent for a free-form field, whose type only its author knows. */
  freeType: ScalarType;
  value: Scalar;
  values: Scalar[];
  list: string;
  otherField: string;
  factor: Typed;
}

export interface AggregateDraft extends Item {
  kind: 'aggregate';
  function: Schemas['RuleAggregate']['function'];
  field: string;
  groupBy: string;
  window: Window;
  filter: ItemDraft[];
  operator: Operator;
  value: Typed;
}

export type ItemDraft = GroupDraft | FieldDraft | AggregateDraft;

export interface VelocityDraft {
  field: string;
  window: Window;
  maxCount: Typed;
}

export interface RuleDraft {
  name: string;
  description: string;
  severity: Typed;
  action: Schemas['RuleResponse']['action'];
  items: ItemDraft[];
  velocity: VelocityDraft | undefined;
}

export const WINDOW_UNITS = { seconds: 1, minutes: 60, hours: 3600, days: 86_400 };

let lastKey = 0;

function newItem(): Item {
  return { key: ++lastKey, negated: false };
}

export function newField(): FieldDraft {
  return {
    ...newItem(),
    kind: 'field',
    field: '',
    operator: 'gt',
    against: 'value',
    freeType: 'text',
    value: '',
    values: [],
    list: '',
    otherField: '',
    factor: '',
  };
}

export function newGroup(): GroupDraft {
  return { ...newItem(), kind: 'group', joint: 'any', items: [newField()] };
}

export function newAggregate(): AggregateDraft {
  return {
    ...newItem(),
    kind: 'aggregate',
    function: 'count',
    field: '',
    groupBy: 'sender.account',
    window: { count: 1, unitSeconds: WINDOW_UNITS.hours },
    filter: [],
    operator: 'gt',
    value: '',
  };
}

export function newVelocity(): VelocityDraft {
  const window = { count: 10, unitSeconds: WINDOW_UNITS.minutes };
  return { field: 'sender.account', window, maxCount: 5 };
}

export function newRule(): RuleDraft {
  const details = { name: '', description: '', severity: 60, action: 'REVIEW' } as const;
  return { ...details, items: [newField()], velocity: undefined };
}

/** What goes on the right of an operator. */
export function operandOf(operator: Operator): 'value' | 'values' | 'list' {
  if (operator === 'in_list' || operator === 'not_in_list') return 'list';
  return operator === 'in' || operator === 'not_in' ? 'values' : 'value';
}
