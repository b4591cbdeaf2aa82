import { Injectable } from '@nestjs/common';
import type { PrismaTransaction } from '../platform/database/database.js';
import type { FlowMode } from '../platform/database/generated/enums.js';
import { toExplanations } from '../subjects/subject.responses.js';
import { EvidenceHook } from './evidence.js';
import { HostedLinks } from './hosted-links.js';
import { withMaskedPhones } from './matching/match-person.js';
import { SealedInput } from './sealed-input.js';
import { resultOf, type VerificationRecord } from './verification-record.js';
import type {
  CheckResponse,
  SessionResponse,
  VerificationHeading,
  VerificationResponse,
} from './verification.responses.js';
import { defersEvidence, type EvidenceKind, wantedEvidence } from './wanted-evidence.js';

const FIRST_ACTIONS = {
  document: 'submit_document',
  selfie: 'submit_selfie',
  liveness: 'complete_liveness',
};
const STEPS = { in_review: 'manual_review', completed: 'completed', expired: 'expired' };

@Injectable()
export class VerificationPresenter {
  constructor(
    private readonly sealed: SealedInput,
    private readonly evidence: EvidenceHook,
    private readonly links: HostedLinks,
  ) {}

  verification(record: VerificationRecord): VerificationResponse {
    return {
      ...headingOf(record),
      hosted_url: defersEvidence(record.flowMode) ? this.links.urlOf(record) : undefined,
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

  async session(db: PrismaTransaction, record: VerificationRecord): Promise<SessionResponse> {
    const { status, checks } = record;
    const input = this.sealed.open(record);
    return {
      ...headingOf(record),
      hosted_url: defersEvidence(record.flowMode) ? this.links.urlOf(record) : undefined,
      ...progressOf(
        record,
        wantedEvidence(
          checks.map((check) => resultOf(check).type),
          input,
        ),
      ),
      session_id: record.sessionId as string,
      flow_mode: record.flowMode as FlowMode,
      updated_at: record.updatedAt,
      expires_at: record.expiresAt as Date,
      verification_status: status,
      summary: {
        requested_checks: checks.map(({ type }) => type),
        open_review_count: Number(status === 'in_review'),
        ...(await this.evidence.source.count(db, record)),
      },
      metadata: input.metadata ?? {},
    };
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

function progressOf(
  record: VerificationRecord,
  wanted: Set<EvidenceKind>,
): Pick<SessionResponse, 'status' | 'current_step' | 'next_actions'> {
  const { status, checks, firstAnswer, flowMode } = record;
  if (status !== 'pending') {
    return {
      status,
      current_step: STEPS[status],
      next_actions: status === 'in_review' ? ['await_review'] : [],
    };
  }
  const waits = checks.flatMap((check) => resultOf(check).outcome.waitsFor ?? []);
  // Until the checks have run once, none has said what it waits for.
  const atFirst = defersEvidence(flowMode) ? [...wanted].map((kind) => FIRST_ACTIONS[kind]) : [];
  const actions = [...new Set(waits.length > 0 ? waits : atFirst)];
  const next_actions = actions.length > 0 ? actions : ['await_checks'];
  if (!firstAnswer)
    return { status: 'created', current_step: 'verification_created', next_actions };
  const needsPerson = next_actions.some((action) => !action.startsWith('await_'));
  return {
    status: 'in_progress',
    current_step: needsPerson ? 'awaiting_evidence' : 'running_checks',
    next_actions,
  };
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
    match: outcome.match && withMaskedPhones(outcome.match),
    billing: { status, currency, amount_minor: Number(amountMinor) },
    coverage_gap: outcome.gap && { ...outcome.gap, ...about },
  };
}
