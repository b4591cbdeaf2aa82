import { RuleAction } from '../platform/database/generated/enums.js';
import {
  Flag,
  ListOf,
  Nested,
  Numeric,
  OneOf,
  OPTIONAL,
  Text,
  Whole,
} from '../platform/http/input/field-types.js';
import { Field } from '../platform/http/input/field.js';
import { SECOND_MS } from '../platform/time/durations.js';
import { OPERATOR_NAMES, type OperatorName } from './engine/custom/operators.js';
import type { Condition, VelocityCheck } from './engine/custom/rule-definition.js';
import { MAX_WINDOW_MS } from './engine/history/metric.js';
import { ACTIONS } from './engine/scoring.js';

const SCALAR_SCHEMAS = [{ type: 'string' }, { type: 'number' }, { type: 'boolean' }];
const VALUE_SCHEMA = {
  oneOf: [...SCALAR_SCHEMAS, { type: 'array', items: { oneOf: SCALAR_SCHEMAS } }],
};

export class RuleCondition implements Condition {
  @Text({ example: 'amount', description: 'A dotted path of the canonical body, or a fact.' })
  field!: string;

  @OneOf(OPERATOR_NAMES)
  operator!: OperatorName;

  // What it must be depends on the other two, so `checkRule` judges it.
  @Field({ schema: VALUE_SCHEMA, problem: () => undefined }, { example: 500_000 })
  value!: unknown;
}

export class RuleVelocityCheck implements VelocityCheck {
  @Text({ example: 'sender.accountNumber' })
  field!: string;

  @Whole({ min: 1, max: MAX_WINDOW_MS / SECOND_MS, example: 600 })
  windowSeconds!: number;

  @Whole({ min: 0, example: 5 })
  maxCount!: number;
}

export class CreateRuleRequest {
  @Text()
  name!: string;

  @Text({ maxLength: 2000 })
  description!: string;

  @Numeric({ min: 0, max: 100 })
  severity!: number;

  @OneOf(ACTIONS, { ...OPTIONAL, description: 'The most that it may cause. BLOCK unless given.' })
  action?: RuleAction;

  @ListOf(RuleCondition, { maxItems: 50, description: 'All must hold.' })
  conditions!: RuleCondition[];

  @Nested(RuleVelocityCheck, OPTIONAL)
  velocityCheck?: RuleVelocityCheck;
}

export class ControlOverrideRequest {
  @Flag(OPTIONAL)
  enabled?: boolean;

  @Whole({ ...OPTIONAL, min: 0, max: 100 })
  severity?: number;
}
