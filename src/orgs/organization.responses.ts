import { ApiProperty } from '@nestjs/swagger';
import type { Organization } from '../platform/database/generated/client.js';
import {
  ApiId,
  ApiInstant,
  ApiNullable,
  ApiOneOf,
  MessageResponse,
} from '../platform/http/responses.js';
import { MembershipResponse, toMembershipResponse } from './membership.responses.js';
import type { OrganizationOverview } from './organizations.service.js';
import { SlaConfig, slaOf } from './sla.js';

export class OrganizationSettings {
  @ApiProperty() baseCurrency!: string;
  @ApiProperty() timezone!: string;
  @ApiProperty({ type: 'object', additionalProperties: { type: 'string' } })
  fxRates!: Record<string, string>;
  @ApiProperty() highValueTransactionThreshold!: number;
  @ApiProperty() riskThresholdLow!: number;
  @ApiProperty() riskThresholdMedium!: number;
  @ApiProperty() riskThresholdHigh!: number;
  @ApiProperty() requireMfa!: boolean;
  @ApiProperty() requireRuleApproval!: boolean;
  @ApiProperty({ type: 'integer' }) evidenceRetentionDays!: number;
  @ApiProperty({ type: [String] }) embedOrigins!: string[];
  @ApiProperty() linkIdentity!: boolean;
  @ApiProperty() ownershipThresholdPercent!: number;
  @ApiProperty() sanctionsScreening!: boolean;
  @ApiProperty() pepScreening!: boolean;
  @ApiProperty() walletScreening!: boolean;
  @ApiProperty({ type: [String] }) allowedMemberEmailDomains!: string[];
}

export class SettingsChangeResponse extends MessageResponse {
  @ApiProperty() data!: OrganizationSettings;
}

export class SlaResponse extends MessageResponse {
  @ApiProperty() slaConfig!: SlaConfig;
}

export class AllowedIpsResponse extends MessageResponse {
  @ApiProperty({ type: [String] }) allowedIps!: string[];
}

export class CasePolicy {
  @ApiProperty() autoCreateCases!: boolean;
  @ApiProperty({ type: 'integer' }) minimumSeverity!: number;
}

export class CasePolicyResponse {
  @ApiProperty() success!: boolean;
  @ApiProperty() data!: CasePolicy;
}

export class ChallengePolicy {
  @ApiProperty() enabled!: boolean;
  @ApiProperty({ type: 'integer' }) expiresInSeconds!: number;
  @ApiProperty() analystApprovalRequired!: boolean;
  @ApiOneOf(['BLOCK', 'REVIEW']) failClosedDecision!: string;
}

export class ChallengePolicyResponse extends MessageResponse {
  @ApiProperty() data!: ChallengePolicy;
}

export class OrganizationResponse extends OrganizationSettings {
  @ApiId() id!: string;
  @ApiProperty() name!: string;
  @ApiProperty() hasApiKey!: boolean;
  @ApiNullable(String) webhookUrl!: string | null;
  @ApiProperty() hasWebhookSecret!: boolean;
  @ApiProperty({ type: [String] }) allowedIps!: string[];
  @ApiProperty() caseCreationPolicy!: CasePolicy;
  @ApiProperty() challengePolicy!: ChallengePolicy;
  @ApiProperty() slaConfig!: SlaConfig;
  @ApiInstant() createdAt!: Date;
  @ApiProperty({ type: [MembershipResponse] }) memberships!: MembershipResponse[];
}

export function toCasePolicy({ autoCreateCases, caseMinimumSeverity }: Organization): CasePolicy {
  return { autoCreateCases, minimumSeverity: caseMinimumSeverity };
}

export function toChallengePolicy(organization: Organization): ChallengePolicy {
  return {
    enabled: organization.challengesEnabled,
    expiresInSeconds: organization.challengeExpiresInSeconds,
    analystApprovalRequired: organization.analystApprovalRequired,
    failClosedDecision: organization.failClosedDecision,
  };
}

export function toSettings(organization: Organization): OrganizationSettings {
  return {
    baseCurrency: organization.baseCurrency,
    timezone: organization.timezone,
    fxRates: organization.fxRates as Record<string, string>,
    highValueTransactionThreshold: organization.highValueTransactionThreshold.toNumber(),
    riskThresholdLow: organization.riskThresholdLow,
    riskThresholdMedium: organization.riskThresholdMedium,
    riskThresholdHigh: organization.riskThresholdHigh,
    requireMfa: organization.requireMfa,
    requireRuleApproval: organization.requireRuleApproval,
    evidenceRetentionDays: organization.evidenceRetentionDays,
    embedOrigins: organization.embedOrigins,
    linkIdentity: organization.linkIdentity,
    ownershipThresholdPercent: organization.ownershipThresholdPercent,
    sanctionsScreening: organization.sanctionsScreening,
    pepScreening: organization.pepScreening,
    walletScreening: organization.walletScreening,
    allowedMemberEmailDomains: organization.allowedMemberEmailDomains,
  };
}

export function toOrganizationResponse(organization: OrganizationOverview): OrganizationResponse {
  return {
    id: organization.id,
    name: organization.name,
    hasApiKey: organization.ingestionKey !== null,
    webhookUrl: organization.webhookUrl,
    hasWebhookSecret: organization.webhookSecret !== null,
    allowedIps: organization.allowedIps,
    caseCreationPolicy: toCasePolicy(organization),
    challengePolicy: toChallengePolicy(organization),
    ...toSettings(organization),
    slaConfig: slaOf(organization),
    createdAt: organization.createdAt,
    memberships: organization.memberships.map(toMembershipResponse),
  };
}
