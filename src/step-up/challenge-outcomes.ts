import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Author } from '../platform/audit/audit-entry.js';
import { Audit } from '../platform/audit/audit.js';
import type { PrismaTransaction } from '../platform/database/database.js';
import type {
  Challenge,
  ChallengeStatus,
  Decision,
  Transaction,
} from '../platform/database/generated/client.js';
import { callbackEvent } from '../platform/outbox/callback-event.js';
import { Outbox } from '../platform/outbox/outbox.js';
import type { StoredEvaluation } from '../transactions/decision/decided-transaction.js';
import { DecisionHooks, type OutcomeAnnouncer } from '../transactions/decision/decision-hooks.js';
import { HeldPayments, outcomeFields, type Settled } from '../transactions/held/held-payments.js';
import type { EvidenceReference } from './challenge.requests.js';

export type HeldChallenge = Challenge & { transaction: Transaction };

export interface Ending {
  status: ChallengeStatus;
  source: 'CUSTOMER_ATTESTED' | 'HOSTED_CHECK' | 'EXPIRY';
  /** Sends the payment to review, whatever the policy for unclear results. */
  needsAnalyst?: boolean;
  /** What the controls say now, for a challenge that was passed. */
  reevaluated?: StoredEvaluation;
  evidenceReferences?: EvidenceReference[];
  completedChecks?: string[];
  failureClassification?: string;
}

/** Ends challenges, and tells the tenant. Callers hold the tenant's lock. */
@Injectable()
export class ChallengeOutcomes implements OutcomeAnnouncer, OnModuleInit {
  constructor(
    private readonly heldPayments: HeldPayments,
    private readonly hooks: DecisionHooks,
    private readonly outbox: Outbox,
    private readonly audit: Audit,
  ) {}

  onModuleInit(): void {
    this.hooks.outcomeAnnouncer = this;
  }

  async end(
    tx: PrismaTransaction,
    author: Author,
    challenge: HeldChallenge,
    ending: Ending,
  ): Promise<HeldChallenge> {
    const { organizationId, id, transactionId } = challenge;
    const verdict = verdictOf(challenge, ending);
    const decision = verdict === 'ALLOW' && challenge.analystApprovalRequired ? 'REVIEW' : verdict;
    const after = {
      status: ending.status,
      completedChecks: ending.completedChecks ?? [],
      failureClassification: ending.failureClassification || null,
      postVerificationDecision: verdict,
      analystApprovalStatus: decision === 'REVIEW' ? 'PENDING' : 'NOT_REQUIRED',
    };
    const where = { organizationId_id: { organizationId, id } };
    const ended = await tx.challenge.update({ where, data: { ...after, endedAt: new Date() } });
    const before = { status: challenge.status };
    await this.audit.record(tx, author, {
      action: 'challenge.ended',
      target: ['challenge', id],
      before,
      after,
    });
    const transaction = await this.heldPayments.move(tx, author, challenge.transaction, decision);
    if (ending.status === 'CANCELLED')
      await this.hooks.investigators?.openFor(tx, author, transactionId);
    await this.hooks.investigators?.tell(tx, organizationId, transactionId, {
      summary: describeEnding(ending, decision),
      watchlistHits: ending.reevaluated?.screening?.hits ?? [],
    });
    await this.callBack(tx, ended, transaction, ending.source);
    return { ...ended, transaction };
  }

  /** A challenged payment that went to an analyst ends with a second callback of the same kind. */
  async announce(tx: PrismaTransaction, settled: Transaction): Promise<boolean> {
    const [challenge] = await tx.challenge.updateManyAndReturn({
      where: { organizationId: settled.organizationId, transactionId: settled.id },
      data: { analystApprovalStatus: settled.finalDecision === 'ALLOW' ? 'APPROVED' : 'REJECTED' },
    });
    if (challenge) await this.callBack(tx, challenge, settled, 'ANALYST');
    return challenge !== undefined;
  }

  private callBack(
    tx: PrismaTransaction,
    challenge: Challenge,
    payment: Transaction,
    outcomeSource: string,
  ): Promise<void> {
    const event = callbackEvent('transaction.challenge.resolved', payment.id, {
      ...outcomeFields(payment),
      challengeId: challenge.id,
      challengeStatus: challenge.status,
      postVerificationDecision: challenge.postVerificationDecision,
      analystApprovalRequired: challenge.analystApprovalStatus !== 'NOT_REQUIRED',
      analystApprovalStatus: challenge.analystApprovalStatus,
      outcomeSource,
      completedChecks: challenge.completedChecks,
      failureClassification: challenge.failureClassification,
    });
    return this.outbox.publish(tx, payment.organizationId, event);
  }
}

/** Only a pass can allow a payment. */
function verdictOf(
  challenge: Challenge,
  { status, reevaluated, needsAnalyst }: Ending,
): Settled | 'REVIEW' {
  if (needsAnalyst) return 'REVIEW';
  if (status === 'FAILED') return 'BLOCK';
  const verdict = status === 'PASSED' ? reevaluated?.decision : challenge.failClosedDecision;
  return verdict === 'ALLOW' || verdict === 'REVIEW' ? verdict : 'BLOCK';
}

/** For the analyst, who may have to decide the payment on what happened here. */
function describeEnding(ending: Ending, decision: Decision): string {
  const { status, failureClassification, reevaluated, evidenceReferences = [] } = ending;
  const cause = failureClassification ? ` (${failureClassification})` : '';
  const hits = reevaluated?.hits.map(
    ({ name, explanation }) => `On re-evaluation, ${name}: ${explanation}`,
  );
  const evidence = evidenceReferences.map(
    ({ type, reference, summary }) =>
      `Evidence: ${[type, reference, summary].filter(Boolean).join(', ')}.`,
  );
  return [
    `The challenge ended as ${status}${cause}, which gave ${decision}.`,
    ...(hits ?? []),
    ...evidence,
  ].join(' ');
}
