import { ApiProperty } from '@nestjs/swagger';
import { mask } from '../../platform/crypto/mask.js';
import {
  Environment,
  FlowMode,
  RiskLevel,
  SubjectType,
  Verdict,
  VerificationStatus,
} from '../../platform/database/generated/enums.js';
import { PageResponse } from '../../platform/http/paging.js';
import { ApiFreeForm, ApiInstant, ApiNullable, ApiOneOf } from '../../platform/http/responses.js';
import { isSanctionsHit } from '../../screening/hit.js';
import { WatchlistHit } from '../../screening/hit.responses.js';
import type { Input } from '../sealed-input.js';
import { hitsOf, resultOf, type VerificationRecord } from '../verification-record.js';
import { Consent } from '../verification.requests.js';
import { VerificationResponse } from '../verification.responses.js';

const MASKED = /^(bvn|nin|tin|\w+_number)$/;

class CheckStatus {
  @ApiProperty() type!: string;
  @ApiProperty() status!: string;
}

export class VerificationItem {
  @ApiProperty() id!: string;
  @ApiOneOf(Object.values(Environment)) environment!: Environment;
  @ApiProperty() subjectId!: string;
  @ApiOneOf(Object.values(SubjectType)) subjectType!: SubjectType;
  @ApiNullable(String) name!: string | null;
  @ApiNullable(String) externalRef!: string | null;
  @ApiOneOf(Object.values(VerificationStatus)) status!: VerificationStatus;
  @ApiOneOf(Object.values(Verdict)) decision!: Verdict;
  @ApiProperty() riskScore!: number;
  @ApiOneOf(Object.values(RiskLevel)) riskLevel!: RiskLevel;
  @ApiProperty({ type: [CheckStatus] }) checks!: CheckStatus[];
  @ApiProperty({ type: String, enum: Object.values(FlowMode), nullable: true })
  flowMode!: FlowMode | null;
  @ApiProperty({ description: 'Opened by a hit that came after the subject was verified.' })
  onListChange!: boolean;
  @ApiProperty({ description: 'Approving it then takes an ADMIN or RISK_LEAD.' })
  hasSanctionsHit!: boolean;
  @ApiInstant() createdAt!: Date;
}

export class VerificationPage extends PageResponse {
  @ApiProperty({ type: [VerificationItem] }) data!: VerificationItem[];
}

export class Review {
  @ApiOneOf(['approve', 'reject']) decision!: string;
  @ApiProperty() reason!: string;
  @ApiProperty() by!: string;
  @ApiInstant() at!: string;
}

export class VerificationDetail extends VerificationItem {
  @ApiProperty({ description: 'As the identity API gives it.' })
  verification!: VerificationResponse;
  @ApiFreeForm('With identifiers masked.') submitted!: object;
  @ApiNullable(Consent) consent!: Consent | null;
  @ApiProperty({ type: [WatchlistHit] }) watchlistHits!: WatchlistHit[];
  @ApiNullable(Review) review!: Review | null;
}

export class VerificationDetailResponse {
  @ApiProperty() data!: VerificationDetail;
}

export function toItem(record: VerificationRecord): VerificationItem {
  const {
    id,
    environment,
    subjectId,
    status,
    decision,
    riskScore,
    riskLevel,
    flowMode,
    onListChange,
    createdAt,
  } = record;
  const { type: subjectType, name, externalRef } = record.subject;
  return {
    id,
    environment,
    subjectId,
    subjectType,
    name,
    externalRef,
    status,
    decision,
    riskScore,
    riskLevel,
    flowMode,
    onListChange,
    createdAt,
    checks: record.checks
      .map(resultOf)
      .map(({ type, outcome }) => ({ type, status: outcome.status })),
    hasSanctionsHit: hitsOf(record).some(isSanctionsHit),
  };
}

/** A registration number is public, and the rest are not. */
export function maskSubmitted({ individual, business }: Input): object {
  const isMasked = (field: string): boolean =>
    MASKED.test(field) && field !== 'registration_number';
  const fields = Object.entries(individual ?? business ?? {}) as [string, unknown][];
  return Object.fromEntries(
    fields.map(([field, value]) => [field, isMasked(field) ? mask(value as string) : value]),
  );
}
