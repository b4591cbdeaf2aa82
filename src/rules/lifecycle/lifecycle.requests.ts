import {
  RuleAction,
  RuleApprovalStatus,
  RuleStatus,
} from '../../platform/database/generated/enums.js';
import {
  numberIn,
  OneOf,
  OPTIONAL,
  Text,
  Uuid,
  Whole,
} from '../../platform/http/input/field-types.js';
import { type DeclaredField, Field, fieldsOf } from '../../platform/http/input/field.js';
import { PageQuery } from '../../platform/http/paging.js';
import { CreateRuleRequest, RuleVelocityCheck } from '../rule.requests.js';
import { MAX_VERSION, readVersion } from './version-param.js';

export class RuleStatusRequest {
  @OneOf(Object.values(RuleStatus))
  status!: RuleStatus;
}

/** Takes what the field of the same name takes in a new rule, and may be left out. */
function AsInNewRule({ clearable = false } = {}): PropertyDecorator {
  return (target, name) => {
    const field = fieldsOf(CreateRuleRequest)?.get(String(name)) as DeclaredField;
    const type = clearable ? orNull(field) : field;
    Field(type, OPTIONAL)(target, name);
  };
}

function orNull(field: DeclaredField): DeclaredField {
  return {
    ...field,
    schema: { ...field.schema, nullable: true },
    keepsNull: true,
    problem: (value) => (value === null ? undefined : field.problem(value)),
  };
}

/** What is left out stays as it is in the version in force. */
export class EditRuleRequest {
  @AsInNewRule() name?: string;
  @AsInNewRule() description?: string;
  @AsInNewRule() severity?: number;
  @AsInNewRule() action?: RuleAction;
  @AsInNewRule() conditions?: CreateRuleRequest['conditions'];
  @AsInNewRule({ clearable: true }) velocityCheck?: RuleVelocityCheck | null;

  @Whole({
    ...OPTIONAL,
    min: 1,
    description: 'The version that was edited. If another is in force by now, the answer is 409.',
  })
  expectedVersion?: number;
}

export function VersionInQuery(description: string): PropertyDecorator {
  const type = { ...numberIn('integer', { min: 1, max: MAX_VERSION }), normalize: readVersion };
  return Field(type, { ...OPTIONAL, description });
}

export class DiffQuery {
  @VersionInQuery('The version to compare it with. The one in force unless given.')
  from?: number;
}

export class ApprovalQuery extends PageQuery {
  @OneOf(Object.values(RuleApprovalStatus), OPTIONAL) status?: RuleApprovalStatus;
  @Uuid(OPTIONAL) ruleId?: string;
}

export class RejectionRequest {
  @Text({ maxLength: 2000 })
  reason!: string;
}
