import { ApiProperty } from '@nestjs/swagger';
import {
  type RiskAssessment,
  RiskLevel,
  type Subject,
  SubjectType,
  Verdict,
} from '../platform/database/generated/client.js';
import {
  ApiInstant,
  ApiNullable,
  ApiNullableInstant,
  ApiOneOf,
} from '../platform/http/responses.js';
import { DAY_MS } from '../platform/time/durations.js';
import { activityOf } from './activity/recent-activity.js';
import type { Concern } from './risk.js';
import { KYC_STATUSES, kycStatusOf } from './standing.js';

/** What the registry said of a business, or until it has, what was submitted. */
export interface BusinessFacts {
  legalName: string;
  registrationNumber: string;
  entityType: string;
  incorporationDate?: string;
  status?: string;
}

export class Explanation {
  @ApiProperty() code!: string;
  @ApiProperty() message!: string;
  @ApiProperty({ minimum: 0, maximum: 100 }) weight!: number;
}

export class RiskResponse {
  @ApiProperty({ minimum: 0, maximum: 100 }) score!: number;
  @ApiOneOf(Object.values(RiskLevel)) riskLevel!: RiskLevel;
  @ApiOneOf(Object.values(Verdict)) decisionRecommendation!: Verdict;
  @ApiProperty({ type: [Explanation] }) explanations!: Explanation[];
  @ApiProperty({ description: 'The verification or event that led to it.' }) sourceId!: string;
  @ApiInstant() createdAt!: Date;
}

class SubjectRisk {
  @ApiProperty() subjectId!: string;
  @ApiOneOf(KYC_STATUSES) kybStatus!: string;
  @ApiProperty({ type: String, enum: Object.values(RiskLevel), nullable: true })
  riskLevel!: RiskLevel | null;
  @ApiNullable(Number, 'Null until it has been assessed.') riskScore!: number | null;
  @ApiProperty() sanctionsHit!: boolean;
  @ApiProperty() pepHit!: boolean;
}

export class SubjectContext extends SubjectRisk {
  @ApiNullable(String, "The subject's own id, if it is a business.") businessId!: string | null;
  @ApiNullable(String) externalRef!: string | null;
  @ApiOneOf(Object.values(SubjectType)) subjectType!: SubjectType;
  @ApiProperty() countryCode!: string;
  @ApiNullable(String, 'Of its latest verification.') verificationStatus!: string | null;
  @ApiOneOf(KYC_STATUSES) kycStatus!: string;
  @ApiNullableInstant() latestVerificationAt!: Date | null;
  @ApiProperty({ type: [String] }) requestedChecks!: string[];
  @ApiProperty({ type: [String] }) documentTypes!: string[];
  @ApiNullableInstant() lastLoginAt!: Date | null;
  @ApiProperty({ type: 'integer', description: 'Counted up to 20.' })
  failedLoginsLast24Hours!: number;
  @ApiNullableInstant() lastCredentialChangeAt!: Date | null;
  @ApiNullableInstant() lastDirectorChangeAt!: Date | null;
}

export class SubjectContextResponse {
  @ApiProperty() data!: SubjectContext;
}

export class BusinessProfile extends SubjectRisk {
  @ApiProperty() legalName!: string;
  @ApiProperty() registrationNumber!: string;
  @ApiProperty({ description: 'RC, BN, IT, LP or LLP.' }) entityType!: string;
  @ApiNullable(String) incorporationDate!: string | null;
  @ApiNullable(String, "In the registry's words. Null until it has confirmed the business.")
  status!: string | null;
  @ApiProperty() registryCountry!: string;
}

export class BusinessProfileResponse {
  @ApiProperty() data!: BusinessProfile;
}

class EmittedEvent {
  @ApiProperty() id!: string;
  @ApiProperty() type!: string;
}

export class ActivityReceipt {
  @ApiProperty() subjectId!: string;
  @ApiProperty({ type: [EmittedEvent] }) emittedEvents!: EmittedEvent[];
}

export class ActivityResponse {
  @ApiProperty() data!: ActivityReceipt;
}

export function toExplanations(concerns: unknown): Explanation[] {
  return (concerns as Concern[]).map(({ code, message, weight }) => ({ code, message, weight }));
}

export function toRisk({
  score,
  level,
  decision,
  explanations,
  sourceId,
  createdAt,
}: RiskAssessment): RiskResponse {
  return {
    score,
    riskLevel: level,
    decisionRecommendation: decision,
    explanations: toExplanations(explanations),
    sourceId,
    createdAt,
  };
}

function toSubjectRisk(subject: Subject): SubjectRisk {
  const { id: subjectId, type, riskLevel, riskScore, sanctionsHit, pepHit } = subject;
  const kybStatus = type === 'business' ? kycStatusOf(subject) : 'not_applicable';
  return { subjectId, kybStatus, riskLevel, riskScore, sanctionsHit, pepHit };
}

export function toContext(subject: Subject): SubjectContext {
  const {
    id,
    type,
    externalRef,
    countryCode,
    verificationStatus,
    latestVerificationAt,
    requestedChecks,
    documentTypes,
  } = subject;
  const { logins, failedLogins, credentialChanges, directorChanges } = activityOf(subject);
  return {
    ...toSubjectRisk(subject),
    externalRef,
    countryCode,
    verificationStatus,
    latestVerificationAt,
    requestedChecks,
    documentTypes,
    businessId: type === 'business' ? id : null,
    subjectType: type,
    kycStatus: type === 'individual' ? kycStatusOf(subject) : 'not_applicable',
    lastLoginAt: latest(logins),
    failedLoginsLast24Hours: failedLogins.filter((atMs) => atMs > Date.now() - DAY_MS).length,
    lastCredentialChangeAt: latest(credentialChanges),
    lastDirectorChangeAt: latest(directorChanges),
  };
}

export function toBusinessProfile(subject: Subject): BusinessProfile {
  const {
    incorporationDate = null,
    status = null,
    ...facts
  } = subject.business as unknown as BusinessFacts;
  return {
    ...toSubjectRisk(subject),
    ...facts,
    incorporationDate,
    status,
    registryCountry: subject.countryCode,
  };
}

function latest(times: number[]): Date | null {
  return times.length > 0 ? new Date(Math.max(...times)) : null;
}
