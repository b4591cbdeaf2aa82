import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import {
  Environment,
  FlowMode,
  RiskLevel,
  Verdict,
  VerificationStatus,
} from '../platform/database/generated/enums.js';
import {
  ApiFreeForm,
  ApiInstant,
  ApiNullable,
  ApiNullableInstant,
  ApiOneOf,
} from '../platform/http/responses.js';
import { Explanation } from '../subjects/subject.responses.js';
import { CHECK_TYPES } from './checks/check-types.js';
import { GAP_TYPES } from './checks/outcome.js';
import { FIELD_STATUSES, type FieldStatus, type Match, OVERALL_MATCHES } from './matching/match.js';

const COUNT = { type: 'integer' } as const;

class FieldMatchResponse {
  @ApiProperty() field!: string;
  @ApiOneOf(FIELD_STATUSES) status!: FieldStatus;
  @ApiProperty() submitted!: string;
  @ApiNullable(String) returned!: string | null;
}

class MatchResponse {
  @ApiOneOf(OVERALL_MATCHES) overall!: Match['overall'];
  @ApiProperty({ type: [FieldMatchResponse] }) fields!: FieldMatchResponse[];
}

class Billing {
  @ApiOneOf(['reserved', 'captured', 'released', 'not_billable']) status!: string;
  @ApiNullable(String) currency!: string | null;
  @ApiProperty(COUNT) amount_minor!: number;
}

class CheckCoverageGap {
  @ApiOneOf(GAP_TYPES) type!: string;
  @ApiProperty() country_code!: string;
  @ApiProperty() check_type!: string;
  @ApiProperty() subject_type!: string;
  @ApiProperty() reason!: string;
}

export class CheckResponse {
  @ApiOneOf(CHECK_TYPES) type!: string;
  @ApiOneOf(['pending', 'passed', 'failed', 'review', 'unavailable']) status!: string;
  @ApiProperty({ minimum: 0, maximum: 1 }) confidence_score!: number;
  @ApiNullableInstant() completed_at!: Date | null;
  @ApiFreeForm() result!: object;
  @ApiPropertyOptional() match?: MatchResponse;
  @ApiProperty() billing!: Billing;
  @ApiPropertyOptional({ description: 'With the status `unavailable`.' })
  coverage_gap?: CheckCoverageGap;
}

class VerificationResult {
  @ApiOneOf(Object.values(Verdict), 'Never `approve` while a check is pending.') decision!: Verdict;
  @ApiProperty({ minimum: 0, maximum: 100 }) risk_score!: number;
  @ApiOneOf(Object.values(RiskLevel)) risk_level!: RiskLevel;
  @ApiProperty({ type: [Explanation] }) explanations!: Explanation[];
  @ApiProperty({ type: [CheckResponse] }) checks!: CheckResponse[];
}

export class VerificationHeading {
  @ApiOneOf(Object.values(Environment)) environment!: Environment;
  @ApiProperty() billable!: boolean;
  @ApiOneOf(['sandbox', 'live']) data_source!: string;
  @ApiProperty() verification_id!: string;
  @ApiProperty() subject_id!: string;
  @ApiOneOf(['kyc', 'kyb']) case_type!: string;
  @ApiInstant() created_at!: Date;
  @ApiPropertyOptional({
    description: 'In hosted and embedded mode: where the person gives the evidence.',
  })
  hosted_url?: string;
}

export class VerificationResponse extends VerificationHeading {
  @ApiOneOf(Object.values(VerificationStatus)) status!: VerificationStatus;
  @ApiNullable(String) client_reference!: string | null;
  @ApiNullableInstant() completed_at!: Date | null;
  @ApiProperty() result!: VerificationResult;
  @ApiProperty({ description: 'The id of its entry in the audit log.' }) audit_ref!: string;
}

export class SessionSummary {
  @ApiProperty({ type: [String] }) requested_checks!: string[];
  @ApiProperty(COUNT) open_review_count!: number;
  @ApiProperty(COUNT) document_count!: number;
  @ApiProperty(COUNT) artifact_count!: number;
  @ApiProperty(COUNT) pending_artifact_scans!: number;
  @ApiProperty(COUNT) pending_document_processing!: number;
}

export class SessionResponse extends VerificationHeading {
  @ApiProperty() session_id!: string;
  @ApiOneOf(Object.values(FlowMode)) flow_mode!: FlowMode;
  @ApiOneOf(['created', 'in_progress', 'in_review', 'completed', 'expired']) status!: string;
  @ApiProperty() current_step!: string;
  @ApiInstant() updated_at!: Date;
  @ApiInstant() expires_at!: Date;
  @ApiOneOf(Object.values(VerificationStatus)) verification_status!: VerificationStatus;
  @ApiProperty({ type: [String] }) next_actions!: string[];
  @ApiProperty() summary!: SessionSummary;
  @ApiFreeForm() metadata!: object;
}
