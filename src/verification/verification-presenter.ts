import { Injectable } from '@nestjs/common';
import type { PrismaTransaction } from '../platform/database/database.js';
import type { FlowMode } from '../platform/database/generated/enums.js';
import { toExplanations } from '../subjects/subject.responses.js';
import { SealedInput } from './sealed-input.js';
import { resultOf, type VerificationRecord } from './verification-record.js';
import type {
  CheckResponse,
  SessionResponse,
  VerificationHeading,
  VerificationResponse,
} from './verification.responses.js';

const STEPS = { in_review: 'manual_review', completed: 'completed', expired: 'expired' };
const NO_EVIDENCE = {
  document_count: 0,
  artifact_count: 0,
  pending_artifact_scans: 0,
  pending_document_processing: 0,
};

@Injectable()
export class VerificationPresenter {
  constructor(private readonly sealed: SealedInput) {}

  verification(record: VerificationRecord): VerificationResponse {
    return {
      ...headingOf(record),
      status: record.status,
      client_reference: record.clientReference,
      completed_at: record.completedAt,
      result: {
        decision: record.decision,
        risk_score: record.riskScore,
        risk_level: record.riskLevel,
        explanations: toExplanations(record.explanations),
        checks: record.checks.map((check) => toCheck(record, check)),
      },
      audit_ref: record.auditRef,
    };
  }

  session(_db: PrismaTransaction, record: VerificationRecord): Promise<SessionResponse> {
    const { status, checks } = record;
    return Promise.resolve({
      ...headingOf(record),
      ...progressOf(record),
      session_id: record.sessionId as string,
      flow_mode: record.flowMode as FlowMode,
      updated_at: record.updatedAt,
      expires_at: record.expiresAt as Date,
      verification_status: status,
      summary: {
        requested_checks: checks.map(({ type }) => type),
        open_review_count: Number(status === 'in_review'),
        ...NO_EVIDENCE,
      },
      metadata: this.sealed.open(record).metadata ?? {},
    });
  }
}

function headingOf({
  id,
  environment,
  subject,
  createdAt,
}: VerificationRecord): VerificationHeading {
  return {
    environment,
    billable: environment === 'production',
    data_source: environment === 'production' ? 'live' : 'sandbox',
    verification_id: id,
    subject_id: subject.id,
    case_type: subject.type === 'business' ? 'kyb' : 'kyc',
    created_at: createdAt,
  };
}

function progressOf({
  status,
  checks,
  firstAnswer,
}: VerificationRecord): Pick<SessionResponse, 'status' | 'current_step' | 'next_actions'> {
  if (status !== 'pending') {
    return {
      status,
      current_step: STEPS[status],
      next_actions: status === 'in_review' ? ['await_review'] : [],
    };
  }
  const pending = checks.map(resultOf).filter(({ outcome }) => outcome.status === 'pending');
  const next_actions = [
    ...new Set(pending.map(({ outcome }) => outcome.waitsFor ?? 'await_checks')),
  ];
  if (!firstAnswer)
    return { status: 'created', current_step: 'verification_created', next_actions };
  return { status: 'in_progress', current_step: 'running_checks', next_actions };
}

function toCheck(
  record: VerificationRecord,
  check: VerificationRecord['checks'][number],
): CheckResponse {
  const { type, outcome } = resultOf(check);
  const { status = 'not_billable', currency = null, amountMinor = 0 } = check.hold ?? {};
  const about = {
    country_code: record.countryCode,
    check_type: type,
    subject_type: record.subject.type,
  };
  return {
    type,
    status: outcome.status,
    confidence_score: outcome.confidence,
    completed_at: check.completedAt,
    result: outcome.result,
    match: outcome.match,
    billing: { status, currency, amount_minor: Number(amountMinor) },
    coverage_gap: outcome.gap && { ...outcome.gap, ...about },
  };
}
