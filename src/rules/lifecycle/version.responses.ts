import { ApiProperty } from '@nestjs/swagger';
import { toUserSummary, UserSummary } from '../../orgs/membership.responses.js';
import { type RuleApproval, RuleApprovalStatus } from '../../platform/database/generated/client.js';
import { PageResponse } from '../../platform/http/paging.js';
import { ApiInstant, ApiNullable, SuccessResponse } from '../../platform/http/responses.js';
import { RuleDefinitionResponse, toDefinitionResponse } from '../rule.responses.js';
import { definitionOf, type StoredRule, type StoredVersion } from '../rule.store.js';

const ANY_VALUE = {
  nullable: true,
  oneOf: [{ type: 'string' }, { type: 'number' }, { type: 'object', additionalProperties: true }],
};

export class RuleVersionResponse extends RuleDefinitionResponse {
  @ApiProperty({ type: 'integer' }) version!: number;
  @ApiProperty() inForce!: boolean;
  @ApiNullable(Number, 'The version that it is a copy of.') restoredFrom!: number | null;
  @ApiProperty({
    enum: Object.values(RuleApprovalStatus),
    nullable: true,
    description: "Null unless it needed approval to replace an active rule's version.",
  })
  approvalStatus!: RuleApprovalStatus | null;
  @ApiProperty() createdBy!: UserSummary;
  @ApiInstant() createdAt!: Date;
}

export class RuleVersionPage extends PageResponse {
  @ApiProperty({ type: [RuleVersionResponse] }) data!: RuleVersionResponse[];
}

export class RuleDifference {
  @ApiProperty({ example: 'severity' }) field!: string;
  @ApiProperty({ ...ANY_VALUE, description: 'Null for what was added.' }) from!: unknown;
  @ApiProperty({ ...ANY_VALUE, description: 'Null for what was removed.' }) to!: unknown;
  @ApiNullable(String, '`from` in plain language.') fromText!: string | null;
  @ApiNullable(String, '`to` in plain language.') toText!: string | null;
}

export class RuleDiff {
  @ApiProperty({ type: 'integer' }) from!: number;
  @ApiProperty({ type: 'integer' }) to!: number;
  @ApiProperty({ type: [RuleDifference] }) changes!: RuleDifference[];
}

export class RuleDiffResponse extends SuccessResponse {
  @ApiProperty() data!: RuleDiff;
}

export function toVersionResponse(
  row: StoredVersion & { approvals: RuleApproval[] },
  rule: StoredRule,
): RuleVersionResponse {
  return {
    version: row.version,
    ...toDefinitionResponse(definitionOf(row)),
    inForce: row.version === rule.version,
    restoredFrom: row.restoredFrom,
    approvalStatus: row.approvals[0]?.status ?? null,
    createdBy: toUserSummary(row.createdBy),
    createdAt: row.createdAt,
  };
}
