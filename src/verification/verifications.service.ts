import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Database } from '../platform/database/database.js';
import type { Scope } from '../platform/http/access.js';
import { ApiError } from '../platform/http/api-error.js';
import { EvidenceHook } from './evidence.js';
import { withMaskedPhones } from './matching/match-person.js';
import { OpeningService, type Order } from './opening/opening.service.js';
import { RunLease } from './running/run-lease.js';
import { Runs } from './running/runs.js';
import { SealedInput } from './sealed-input.js';
import { VerificationPresenter } from './verification-presenter.js';
import { getVerification, keyOf, type VerificationRecord } from './verification-record.js';
import type { SessionResponse, VerificationResponse } from './verification.responses.js';
import { defaultFlowMode } from './wanted-evidence.js';

const POLL_MS = 200;

interface Answered<Answer> {
  answer: Answer;
  replayed: boolean;
}

@Injectable()
export class VerificationsService {
  constructor(
    private readonly database: Database,
    private readonly opening: OpeningService,
    private readonly evidence: EvidenceHook,
    private readonly runs: Runs,
    private readonly presenter: VerificationPresenter,
    private readonly sealed: SealedInput,
    private readonly lease: RunLease,
  ) {}

  /** Answers once the checks have run. */
  async verify(order: Order): Promise<Answered<VerificationResponse>> {
    const { id, created } = await this.open(order);
    if (created) await this.runs.runWithEvidence(created, order.request.subject);
    const answer = await this.firstAnswer<VerificationResponse>(order.caller, id);
    // An earlier release may have stored this answer, with the phone number whole.
    for (const check of answer.result.checks) check.match &&= withMaskedPhones(check.match);
    return { answer, replayed: !created };
  }

  /** Answers at once, and runs the checks afterwards. */
  async openSession(order: Order): Promise<Answered<SessionResponse>> {
    const { flow_mode: chosen, checks, subject } = order.request;
    const { id, created } = await this.open({
      ...order,
      flowMode: chosen ?? defaultFlowMode(checks, subject),
    });
    if (created) this.runs.start(created, subject);
    return { answer: await this.firstAnswer(order.caller, id), replayed: !created };
  }

  async read(scope: Scope, id: string): Promise<VerificationResponse> {
    return this.presenter.verification(await getVerification(this.database.prisma, scope, { id }));
  }

  async readSession(scope: Scope, sessionId: string): Promise<SessionResponse> {
    const { prisma } = this.database;
    return this.presenter.session(prisma, await getVerification(prisma, scope, { sessionId }));
  }

  /** `created` is absent for a repeat. */
  private async open(order: Order): Promise<{ id: string; created?: VerificationRecord }> {
    const { source } = this.evidence;
    const images = await source.resolve(order.caller, order.request.subject.individual);
    const opened = await this.opening.open(order);
    if ('repeats' in opened) return { id: opened.repeats };
    await source.attach(opened, images);
    return { id: opened.id, created: opened };
  }

  /** A repeat of a request that is still running waits for it. */
  private async firstAnswer<Answer>({ organizationId }: Scope, id: string): Promise<Answer> {
    const owner = { organizationId, id };
    const giveUpAt = this.lease.end();
    while (new Date() < giveUpAt) {
      const { firstAnswer } = await this.database.prisma.verification.findUniqueOrThrow({
        where: keyOf(owner),
        select: { firstAnswer: true },
      });
      if (firstAnswer) return this.sealed.openAnswer(owner, firstAnswer);
      await sleep(POLL_MS);
    }
    throw ApiError.conflict(
      'in_progress',
      `Verification ${id} is still running. Send this again shortly.`,
    );
  }
}
