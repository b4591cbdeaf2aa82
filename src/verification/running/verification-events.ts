import type { Subject, Verification } from '../../platform/database/generated/client.js';
import { identityEvent, type IdentityEvent } from '../../platform/outbox/identity-event.js';
import { referenceTo } from '../../subjects/subjects.service.js';
import type { CheckResult } from '../verification-record.js';

type WithSubject = Verification & { subject: Subject };

const BY_STATUS = {
  completed: 'identity.verification.completed',
  in_review: 'identity.verification.review_required',
  expired: 'identity.verification.expired',
} as const;

function referencesOf({ id, sessionId, clientReference, subject }: WithSubject): object {
  return {
    verification_id: id,
    session_id: sessionId,
    client_reference: clientReference,
    ...referenceTo(subject),
  };
}

/** None while it is pending. */
export function statusEvents(verification: WithSubject): IdentityEvent[] {
  const { status, decision, riskScore, riskLevel } = verification;
  if (status === 'pending') return [];
  const data = {
    ...referencesOf(verification),
    status,
    decision,
    risk_score: riskScore,
    risk_level: riskLevel,
  };
  return [identityEvent(verification, BY_STATUS[status], data)];
}

export function evidenceEvent(verification: WithSubject, evidence: object): IdentityEvent {
  return identityEvent(verification, 'identity.evidence.created', {
    ...referencesOf(verification),
    ...evidence,
  });
}

export function resultEvents(verification: WithSubject, results: CheckResult[]): IdentityEvent[] {
  const checks = results.map(({ type, outcome }) => ({ type, status: outcome.status }));
  return checks.length > 0
    ? [evidenceEvent(verification, { evidence_type: 'check_results', checks })]
    : [];
}
