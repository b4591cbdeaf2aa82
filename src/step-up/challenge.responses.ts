import { ApiProperty } from '@nestjs/swagger';
import { ChallengeStatus, type Decision } from '../platform/database/generated/enums.js';
import { ApiId, ApiOneOf, SuccessResponse } from '../platform/http/responses.js';
import { DECISIONS } from '../transactions/evaluation.responses.js';
import type { HeldChallenge } from './challenge-outcomes.js';

export class ChallengeReportResponse extends SuccessResponse {
  @ApiId() challengeId!: string;
  @ApiOneOf(Object.values(ChallengeStatus)) status!: ChallengeStatus;
  @ApiOneOf(DECISIONS, 'What to do with the payment now.') decision!: Decision;
  @ApiProperty({ type: String, enum: DECISIONS, nullable: true })
  postVerificationDecision!: Decision | null;
  @ApiOneOf(['NOT_REQUIRED', 'PENDING', 'APPROVED', 'REJECTED']) analystApprovalStatus!: string;
  @ApiId() transactionId!: string;
  @ApiId() monitoringEventId!: string;
  @ApiProperty({ description: 'Whether this report had been made before.' }) idempotent!: boolean;
}

export function toReportResponse(
  challenge: HeldChallenge,
  monitoringEventId: string,
  idempotent: boolean,
): ChallengeReportResponse {
  const { id, status, postVerificationDecision, analystApprovalStatus, transactionId } = challenge;
  return {
    success: true,
    challengeId: id,
    status,
    decision: challenge.transaction.finalDecision,
    postVerificationDecision,
    analystApprovalStatus,
    transactionId,
    monitoringEventId,
    idempotent,
  };
}
