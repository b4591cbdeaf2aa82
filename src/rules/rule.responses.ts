import { ApiProperty } from '@nestjs/swagger';
import { RuleAction, RuleStatus } from '../platform/database/generated/enums.js';
import {
  ApiId,
  ApiInstant,
  ApiNullable,
  ApiOneOf,
  MessageResponse,
} from '../platform/http/responses.js';
import { ACTIONS } from './engine/scoring.js';
import { RuleCondition, RuleVelocityCheck } from './rule.requests.js';
import type { StoredRule } from './rule.store.js';

export class RuleResponse {
  @ApiId() id!: string;
  @ApiProperty() name!: string;
  @ApiProperty() description!: string;
  @ApiProperty() severity!: number;
  @ApiOneOf(ACTIONS) action!: RuleAction;
  @ApiOneOf(Object.values(RuleStatus)) status!: RuleStatus;
  @ApiProperty({ type: 'integer' }) version!: number;
  @ApiProperty({ type: [RuleCondition] }) conditions!: RuleCondition[];
  @ApiNullable(RuleVelocityCheck) velocityCheck!: RuleVelocityCheck | null;
  @ApiInstant() createdAt!: Date;
}

export class RuleChangeResponse extends MessageResponse {
  @ApiProperty() data!: RuleResponse;
}

export class RuleListResponse {
  @ApiProperty() success!: boolean;
  @ApiProperty({ type: 'integer' }) count!: number;
  @ApiProperty({ type: [RuleResponse] }) data!: RuleResponse[];
}

export function toRuleResponse({ definition, ...rule }: StoredRule): RuleResponse {
  const { conditions, velocityCheck } = definition;
  return {
    id: rule.id,
    name: definition.name,
    description: definition.description,
    severity: definition.severity,
    action: definition.action,
    status: rule.status,
    version: rule.version,
    conditions: conditions.map(({ field, operator, value }) => ({ field, operator, value })),
    velocityCheck: velocityCheck ?? null,
    createdAt: rule.createdAt,
  };
}
