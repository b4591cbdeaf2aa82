import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { lockTenant } from '../orgs/tenant-sequence.js';
import type { Agent } from '../platform/audit/audit-entry.js';
import { Database, type PrismaTransaction } from '../platform/database/database.js';
import { toJson } from '../platform/database/json.js';
import { ApiError } from '../platform/http/api-error.js';
import { once } from '../platform/idempotency/once.js';
import type { StoredEvaluation } from '../transactions/decision/decided-transaction.js';
import { ChallengeSecrets } from '../transactions/held/challenge-secrets.js';
import { Reevaluator } from '../transactions/held/reevaluator.js';
import { ChallengeOutcomes, type Ending, type HeldChallenge } from './challenge-outcomes.js';
import { phaseOf } from './challenge-phase.js';
import type { Report } from './challenge.requests.js';
import { type ChallengeReportResponse, toReportResponse } from './challenge.responses.js';

export type OwnResult = Omit<Ending, 'source' | 'reevaluated'>;

/** Takes the tenant's reports on how a challenge is going, and how it ended. */
@Injectable()
export class ChallengesService {
  constructor(
    private readonly database: Database,
    private readonly secrets: ChallengeSecrets,
    private readonly reevaluator: Reevaluator,
    private readonly outcomes: ChallengeOutcomes,
  ) {}

  async report(
    caller: Agent,
    idempotency: { scope: string; key: string },
    report: Report,
  ): Promise<{ answer: ChallengeReportResponse; replayed: boolean }> {
    const { organizationId } = caller;
    if (report.status === 'CANCELLED' && !report.failureClassification) {
      throw ApiError.invalidField('failureClassification', 'is required with CANCELLED');
    }
    const { id, endedAt, transaction } = await this.find(
      this.database.prisma,
      organizationId,
      report.challengeId,
    );
    if (!this.secrets.matches(organizationId, id, report.challengeSecret)) {
      throw ApiError.forbidden(
        'invalid_challenge_secret',
        "Send the challenge's resolutionSecret.",
      );
    }
    // Done before the lock, so that the tenant's payments do not wait for it.
    const isPass = report.status === 'PASSED' && !endedAt;
    const evaluation = isPass
      ? await this.reevaluator.afterPassedChallenge(transaction)
      : undefined;

    return this.database.transaction(async (tx) => {
      await lockTenant(tx, organizationId);
      return once(tx, { organizationId, ...idempotency }, report, async () =>
        this.apply(tx, caller, await this.find(tx, organizationId, id), report, evaluation),
      );
    });
  }

  async findByToken(token: string): Promise<HeldChallenge | undefined> {
    const grant = this.secrets.readToken(token);
    return grant && this.find(this.database.prisma, grant.organizationId, grant.id);
  }

  /** Ends a challenge with the result of our own check. */
  async conclude(
    { organizationId, id, transaction }: HeldChallenge,
    result: OwnResult,
  ): Promise<void> {
    const reevaluated =
      result.status === 'PASSED'
        ? await this.reevaluator.afterPassedChallenge(transaction)
        : undefined;
    await this.database.transaction(async (tx) => {
      await lockTenant(tx, organizationId);
      const challenge = await this.find(tx, organizationId, id);
      refuseIfOver(challenge);
      await this.outcomes.end(tx, { organizationId, agent: 'system' }, challenge, {
        ...result,
        source: 'HOSTED_CHECK',
        reevaluated,
      });
    });
  }

  private async apply(
    tx: PrismaTransaction,
    caller: Agent,
    challenge: HeldChallenge,
    report: Report,
    reevaluated: StoredEvaluation | undefined,
  ): Promise<ChallengeReportResponse> {
    const { organizationId, id: challengeId } = challenge;
    const { challengeSecret: _secret, ...kept } = report;
    const { status, verificationReference } = report;
    refuseOtherReference(challenge, verificationReference);
    const same = await tx.challengeEvent.findFirst({
      where: { organizationId, challengeId, status },
    });
    if (same && challenge.status === status) return toReportResponse(challenge, same.id, true);
    refuseIfOver(challenge);

    const event = await tx.challengeEvent.create({
      data: { organizationId, challengeId, status, report: toJson(kept) },
    });
    const started = await tx.challenge.update({
      where: { organizationId_id: { organizationId, id: challengeId } },
      data: { status: 'IN_PROGRESS', verificationReference },
      include: { transaction: true },
    });
    if (status === 'IN_PROGRESS') return toReportResponse(started, event.id, false);
    const ending = { ...kept, source: 'CUSTOMER_ATTESTED', reevaluated } as const;
    return toReportResponse(
      await this.outcomes.end(tx, caller, challenge, ending),
      event.id,
      false,
    );
  }

  private async find(
    db: PrismaTransaction,
    organizationId: string,
    id: string,
  ): Promise<HeldChallenge> {
    const found =
      isUUID(id) &&
      (await db.challenge.findFirst({
        where: { organizationId, id },
        include: { transaction: true },
      }));
    if (!found) throw ApiError.notFound('challenge');
    return found;
  }
}

function refuseOtherReference(challenge: HeldChallenge, reference: string): void {
  if ((challenge.verificationReference ?? reference) === reference) return;
  const detail = 'Send the verificationReference that this challenge was first reported with.';
  throw ApiError.conflict('verification_reference_mismatch', detail);
}

function refuseIfOver(challenge: HeldChallenge): void {
  const phase = phaseOf(challenge);
  if (phase === 'answered') {
    throw ApiError.conflict(
      'challenge_ended',
      `This challenge has already ended as ${challenge.status}.`,
    );
  }
  if (phase === 'expired') {
    throw ApiError.conflict(
      'challenge_expired',
      'This challenge has expired. A callback gives the outcome.',
    );
  }
}
