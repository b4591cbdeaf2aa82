import { RuleAction } from '../platform/database/generated/enums.js';
import {
  ListOf,
  Nested,
  Numeric,
  OneOf,
  OPTIONAL,
  Positive,
  Text,
  Whole,
} from '../platform/http/input/field-types.js';
import { Field } from '../platform/http/input/field.js';
import { SECOND_MS } from '../platform/time/durations.js';
import { MAX_GROUP_SIZE } from './engine/custom/check-rule.js';
import {
  LIST_OPERATOR_NAMES,
  type ListOperatorName,
  OPERATOR_NAMES,
  type OperatorName,
} from './engine/custom/operators.js';
import {
  AGGREGATE_FUNCTIONS,
  type AggregateFunction,
  type Condition,
  type GivenCondition,
  type VelocityCheck,
} from './engine/custom/rule-definition.js';
import { MAX_WINDOW_MS } from './engine/history/metric.js';
import { ACTIONS } from './engine/scoring.js';

const SCALAR_SCHEMAS = [{ type: 'string' }, { type: 'number' }, { type: 'boolean' }];
const VALUE_SCHEMA = {
  oneOf: [...SCALAR_SCHEMAS, { type: 'array', items: { oneOf: SCALAR_SCHEMAS } }],
};

const ITEMS = { ...OPTIONAL, maxItems: MAX_GROUP_SIZE };
const WINDOW_SECONDS = { min: 1, max: MAX_WINDOW_MS / SECOND_MS, example: 600 };

/** Which of these go together depends on the kind of condition, so `checkRule` judges that. */
class RuleComparison {
  @Text({ ...OPTIONAL, description: 'A dotted path of the canonical body, or a fact.' })
  field?: string;

  @OneOf([...OPERATOR_NAMES, ...LIST_OPERATOR_NAMES], OPTIONAL)
  operator?: OperatorName | ListOperatorName;

  @Field(
    { schema: VALUE_SCHEMA, problem: () => undefined },
    { ...OPTIONAL, description: 'For in_list and not_in_list, the name of an own list.' },
  )
  value?: unknown;

  @Text({ ...OPTIONAL, description: 'A field to compare with, in place of a value.' })
  otherField?: string;

  @Positive({ ...OPTIONAL, description: 'Multiplies otherField.' })
  factor?: number;
}

/** A condition on the payments that an aggregate takes in. */
export class RuleFilter extends RuleComparison {
  @ListOf(RuleFilter, ITEMS) all?: GivenCondition[];
  @ListOf(RuleFilter, ITEMS) any?: GivenCondition[];
  @Nested(RuleFilter, OPTIONAL) not?: GivenCondition;
}

export class RuleAggregate {
  @OneOf(AGGREGATE_FUNCTIONS)
  function!: AggregateFunction;

  @Text({ ...OPTIONAL, example: 'baseAmount', description: 'What is measured. Not for count.' })
  field?: string;

  @Text({ example: 'sender.account' })
  groupBy!: string;

  @Whole(WINDOW_SECONDS)
  windowSeconds!: number;

  @ListOf(RuleFilter, { ...ITEMS, description: 'A payment is taken in if all hold.' })
  filter?: GivenCondition[];
}

export class RuleCondition extends RuleComparison implements GivenCondition {
  @Nested(RuleAggregate, { ...OPTIONAL, description: 'In place of a field.' })
  aggregate?: RuleAggregate;

  @ListOf(RuleCondition, ITEMS) all?: GivenCondition[];
  @ListOf(RuleCondition, ITEMS) any?: GivenCondition[];
  @Nested(RuleCondition, OPTIONAL) not?: GivenCondition;
}

export class RuleVelocityCheck implements VelocityCheck {
  @Text({ example: 'sender.accountNumber' })
  field!: string;

  @Whole(WINDOW_SECONDS)
  windowSeconds!: number;

  @Whole({ min: 0, example: 5 })
  maxCount!: number;
}

/** The part of a rule that says when it fires. */
export class RuleLogicRequest {
  @ListOf(RuleCondition, {
    maxItems: MAX_GROUP_SIZE,
    description: 'All must hold.',
    example: [{ field: 'amount', operator: 'gt', value: 500_000 }],
  })
  conditions!: Condition[];

  @Nested(RuleVelocityCheck, OPTIONAL)
  velocityCheck?: RuleVelocityCheck;
}

export class CreateRuleRequest extends RuleLogicRequest {
  @Text()
  name!: string;

  @Text({ maxLength: 2000 })
  description!: string;

  @Numeric({ min: 0, max: 100 })
  severity!: number;

  @OneOf(ACTIONS, { ...OPTIONAL, description: 'The most that it may cause. BLOCK unless given.' })
  action?: RuleAction;
}
