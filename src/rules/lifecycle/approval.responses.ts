import { ApiProperty } from '@nestjs/swagger';
import { toUserSummary, UserSummary } from '../../orgs/membership.responses.js';
import {
  RuleApprovalStatus,
  RuleChangeKind,
  RuleStatus,
} from '../../platform/database/generated/enums.js';
import { LEADS, type Member } from '../../platform/http/access.js';
import { PageResponse } from '../../platform/http/paging.js';
import {
  ApiId,
  ApiInstant,
  ApiNullable,
  ApiNullableInstant,
  ApiOneOf,
  MessageResponse,
} from '../../platform/http/responses.js';
import { RuleDefinitionResponse, toDefinitionResponse } from '../rule.responses.js';
import { definitionOf } from '../rule.store.js';
import { type Approval, isSecondPerson } from './approval.js';

export class RuleApprovalResponse {
  @ApiId() id!: string;
  @ApiId() ruleId!: string;
  @ApiOneOf(Object.values(RuleChangeKind)) kind!: RuleChangeKind;
  @ApiOneOf(Object.values(RuleApprovalStatus)) status!: RuleApprovalStatus;
  @ApiProperty({ type: 'integer', description: 'In force when it was asked for.' })
  fromVersion!: number;
  @ApiProperty({ type: 'integer', description: 'The version that it is about.' }) version!: number;
  @ApiProperty() definition!: RuleDefinitionResponse;
  @ApiProperty() writtenBy!: UserSummary;
  @ApiOneOf(Object.values(RuleStatus), "The rule's status once approved.") ruleStatus!: RuleStatus;
  @ApiProperty() requestedBy!: UserSummary;
  @ApiInstant() requestedAt!: Date;
  @ApiNullable(UserSummary) closedBy!: UserSummary | null;
  @ApiNullableInstant() closedAt!: Date | null;
  @ApiNullable(String, 'Why it was rejected.') reason!: string | null;
  @ApiProperty({ description: 'Whether the caller may approve it now.' }) canApprove!: boolean;
}

export class RuleApprovalPage extends PageResponse {
  @ApiProperty({ type: [RuleApprovalResponse] }) data!: RuleApprovalResponse[];
}

export class RuleApprovalChangeResponse extends MessageResponse {
  @ApiProperty() data!: RuleApprovalResponse;
}

export function toApprovalResponse(approval: Approval, caller: Member): RuleApprovalResponse {
  const { status, ruleVersion, closedBy } = approval;
  const isOpenToCaller = status === 'PENDING' && LEADS.includes(caller.role);
  return {
    id: approval.id,
    ruleId: approval.ruleId,
    kind: approval.kind,
    status,
    fromVersion: approval.fromVersion,
    version: approval.version,
    definition: toDefinitionResponse(definitionOf(ruleVersion)),
    writtenBy: toUserSummary(ruleVersion.createdBy),
    ruleStatus: approval.ruleStatus,
    requestedBy: toUserSummary(approval.requestedBy),
    requestedAt: approval.requestedAt,
    closedBy: closedBy && toUserSummary(closedBy),
    closedAt: approval.closedAt,
    reason: approval.reason,
    canApprove: isOpenToCaller && isSecondPerson(approval, caller.userId),
  };
}
