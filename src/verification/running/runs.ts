import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import { Log } from '../../platform/logging/log.js';
import { Scheduler } from '../../platform/scheduler/scheduler.js';
import type { Submitted } from '../checks/check.js';
import { EvidenceHook } from '../evidence.js';
import { SealedInput } from '../sealed-input.js';
import { getVerification, type VerificationRecord } from '../verification-record.js';
import { CheckRunner } from './check-runner.js';
import { Concluder } from './concluder.js';
import { RunLease } from './run-lease.js';

const POLL_MS = 500;
const EVIDENCE_POLL_MS = 200;
const MAX_IN_BACKGROUND = 50;

const CLAIM_DUE = `
  WITH due AS MATERIALIZED (
    SELECT organization_id, id FROM verifications
    WHERE (due_at <= $1 AND running_until IS NULL) OR running_until <= $1
    LIMIT $3 FOR UPDATE SKIP LOCKED
  )
  UPDATE verifications AS verification
  SET running_until = $2, due_at = NULL, runs = runs + 1,
      interruptions = interruptions + (running_until IS NOT NULL)::int
  FROM due WHERE (verification.organization_id, verification.id) = (due.organization_id, due.id)
  RETURNING verification.organization_id AS "organizationId", verification.id`;

type Claimed = Pick<VerificationRecord, 'organizationId' | 'id'>;

/**
 * Takes verifications to their end. One whose instance died is run again once its lease is over,
 * so every hold is captured or released in time, and none is abandoned.
 */
@Injectable()
export class Runs implements OnModuleInit, OnModuleDestroy {
  private readonly inBackground = new Set<Promise<void>>();

  constructor(
    private readonly database: Database,
    private readonly runner: CheckRunner,
    private readonly concluder: Concluder,
    private readonly sealed: SealedInput,
    private readonly evidence: EvidenceHook,
    private readonly lease: RunLease,
    private readonly scheduler: Scheduler,
    private readonly log: Log,
  ) {}

  onModuleInit(): void {
    this.scheduler.forEach(POLL_MS, 'run due verifications', {
      find: () => this.claimDue(),
      handle: (claimed) => this.resume(claimed),
    });
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all(this.inBackground);
  }

  /** For a verification that is leased to this instance. */
  private async run(verification: VerificationRecord, submitted: Submitted): Promise<void> {
    await this.concluder.conclude(verification, await this.runner.run(verification, submitted));
  }

  /** For a caller who waits. Images are given until the deadline, and then go on in the background. */
  async runWithEvidence(verification: VerificationRecord, submitted: Submitted): Promise<void> {
    const giveUpMs = Date.now() + this.lease.deadlineMs;
    const hasImages = Boolean(
      submitted.individual?.doc_image || submitted.individual?.selfie_image,
    );
    while (hasImages && Date.now() < giveUpMs && (await this.isProcessing(verification)))
      await sleep(EVIDENCE_POLL_MS);
    if (hasImages) await this.renewLease(verification);
    await this.run(verification, submitted);
  }

  start(verification: VerificationRecord, submitted: Submitted): void {
    const running = this.run(verification, submitted)
      .catch((error: unknown) => this.log.warn('A verification will be run again', { error }))
      .finally(() => this.inBackground.delete(running));
    this.inBackground.add(running);
  }

  private async isProcessing(verification: VerificationRecord): Promise<boolean> {
    const { document, selfie } = await this.evidence.source.read(verification);
    return document.state === 'processing' || selfie.state === 'processing';
  }

  private async renewLease({ organizationId, id, runs }: VerificationRecord): Promise<void> {
    await this.database.prisma.verification.updateMany({
      where: { organizationId, id, runs },
      data: { runningUntil: this.lease.end() },
    });
  }

  private async claimDue(): Promise<Claimed[]> {
    const room = Math.max(0, MAX_IN_BACKGROUND - this.inBackground.size);
    const values = [new Date(), this.lease.end(), room];
    return (await this.database.sql.query<Claimed>(CLAIM_DUE, values)).rows;
  }

  private async resume({ organizationId, id }: Claimed): Promise<void> {
    const verification = await getVerification(this.database.prisma, { organizationId }, { id });
    this.start(verification, this.sealed.open(verification));
  }
}
