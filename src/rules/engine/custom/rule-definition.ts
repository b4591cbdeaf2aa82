import type { Weighted } from '../scoring.js';
import type { ListOperatorName, OperatorName } from './operators.js';

export const AGGREGATE_FUNCTIONS = ['count', 'sum', 'average', 'maximum', 'distinct'] as const;

export type AggregateFunction = (typeof AGGREGATE_FUNCTIONS)[number];

/** A field against a value. */
export interface ValueCondition {
  field: string;
  operator: OperatorName;
  value: unknown;
  /** For a BVN or NIN: what is compared. `value` then holds only a mask. */
  blindValue?: unknown;
}

/** A field against `factor` times another. */
export interface FieldsCondition {
  field: string;
  operator: OperatorName;
  otherField: string;
  factor?: number;
}

export interface ListCondition {
  field: string;
  operator: ListOperatorName;
  /** The name of one of the organization's own lists. */
  value: string;
}

/** A figure over the payments that share this one's `groupBy` and pass the filter. */
export interface Aggregate {
  function: AggregateFunction;
  field?: string;
  groupBy: string;
  windowSeconds: number;
  filter?: Condition[];
}

export interface AggregateCondition {
  aggregate: Aggregate;
  operator: OperatorName;
  value: unknown;
}

export type Leaf = ValueCondition | FieldsCondition | ListCondition | AggregateCondition;

export type Condition = Leaf | { all: Condition[] } | { any: Condition[] } | { not: Condition };

/** A condition as it was sent, before `checkRule` has found it to be of one kind. */
export interface GivenCondition {
  field?: string;
  operator?: OperatorName | ListOperatorName;
  value?: unknown;
  otherField?: string;
  factor?: number;
  aggregate?: Omit<Aggregate, 'filter'> & { filter?: GivenCondition[] };
  all?: GivenCondition[];
  any?: GivenCondition[];
  not?: GivenCondition;
}

export interface VelocityCheck {
  field: string;
  windowSeconds: number;
  maxCount: number;
}

/** The part of a rule that says when it fires. */
export interface RuleLogic<C extends GivenCondition = Condition> {
  conditions: C[];
  velocityCheck?: VelocityCheck;
}

export interface RuleDefinition extends Weighted, RuleLogic {
  name: string;
  description: string;
}
