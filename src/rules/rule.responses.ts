import { ApiProperty } from '@nestjs/swagger';
import { RuleAction, RuleStatus } from '../platform/database/generated/enums.js';
import {
  ApiId,
  ApiInstant,
  ApiNullable,
  ApiOneOf,
  MessageResponse,
  SuccessResponse,
} from '../platform/http/responses.js';
import { withoutBlindValues } from './engine/custom/condition-tree.js';
import { describeRule } from './engine/custom/describe-rule.js';
import type { RuleDefinition } from './engine/custom/rule-definition.js';
import { ACTIONS } from './engine/scoring.js';
import { RuleCondition, RuleVelocityCheck } from './rule.requests.js';
import type { StoredRule } from './rule.store.js';

export const AWAITS_APPROVAL =
  'Nothing has changed yet: another ADMIN or RISK_LEAD must approve the request.';

/** What a version says. */
export class RuleDefinitionResponse {
  @ApiProperty() name!: string;
  @ApiProperty() description!: string;
  @ApiProperty({ description: 'When it fires, in plain language.' }) summary!: string;
  @ApiProperty() severity!: number;
  @ApiOneOf(ACTIONS) action!: RuleAction;
  @ApiProperty({ type: [RuleCondition] }) conditions!: RuleCondition[];
  @ApiNullable(RuleVelocityCheck) velocityCheck!: RuleVelocityCheck | null;
}

export class RuleResponse extends RuleDefinitionResponse {
  @ApiId() id!: string;
  @ApiOneOf(Object.values(RuleStatus)) status!: RuleStatus;
  @ApiProperty({ type: 'integer', description: 'The one in force.' }) version!: number;
  @ApiNullable(String, 'The request to change it that waits for a second person.')
  pendingApprovalId!: string | null;
  @ApiInstant() createdAt!: Date;
}

export class OneRuleResponse extends SuccessResponse {
  @ApiProperty() data!: RuleResponse;
}

export class RuleDeletionResponse extends MessageResponse {
  @ApiProperty({ required: false, description: 'Present when the deletion waits for approval.' })
  pendingApprovalId?: string;
}

export class RuleChangeResponse extends MessageResponse {
  @ApiProperty() data!: RuleResponse;
}

export class RuleListResponse extends SuccessResponse {
  @ApiProperty({ type: 'integer' }) count!: number;
  @ApiProperty({ type: [RuleResponse] }) data!: RuleResponse[];
}

export function toDefinitionResponse(definition: RuleDefinition): RuleDefinitionResponse {
  const { conditions, velocityCheck } = definition;
  return {
    name: definition.name,
    description: definition.description,
    summary: describeRule(definition),
    severity: definition.severity,
    action: definition.action,
    conditions: withoutBlindValues(conditions),
    velocityCheck: velocityCheck ?? null,
  };
}

export function toRuleResponse(rule: StoredRule): RuleResponse {
  return {
    id: rule.id,
    ...toDefinitionResponse(rule.definition),
    status: rule.status,
    version: rule.version,
    pendingApprovalId: rule.pendingApprovalId ?? null,
    createdAt: rule.createdAt,
  };
}

export function toChangeResponse(rule: StoredRule, whenDone: string): RuleChangeResponse {
  const message = rule.pendingApprovalId ? AWAITS_APPROVAL : whenDone;
  return { success: true, data: toRuleResponse(rule), message };
}
