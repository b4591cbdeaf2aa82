import { Injectable } from '@nestjs/common';
import { FieldCipher } from '../../platform/crypto/field-cipher.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { Subject } from '../../platform/database/generated/client.js';
import { toJson } from '../../platform/database/json.js';
import { Outbox } from '../../platform/outbox/outbox.js';
import { sharesIdentifier } from '../../subjects/find-subject.js';
import { standingOf } from '../../subjects/standing.js';
import { SubjectsService } from '../../subjects/subjects.service.js';
import { settle } from '../../wallet/holds.js';
import { didRun } from '../checks/outcome.js';
import { toClaim } from '../opening/to-claim.js';
import { SealedInput } from '../sealed-input.js';
import { VerificationPresenter } from '../verification-presenter.js';
import {
  type CheckResult,
  getVerification,
  keyOf,
  resultOf,
  type VerificationRecord,
  WHOLE,
} from '../verification-record.js';
import { columnsOf, judge, subjectConcerns } from './judge.js';
import { standingAfter } from './standing-after.js';
import { subjectFindings } from './subject-findings.js';
import { resultEvents, statusEvents } from './verification-events.js';

/** Stores a run's outcomes, settles their holds and updates the subject, all in one commit. */
@Injectable()
export class Concluder {
  constructor(
    private readonly database: Database,
    private readonly subjects: SubjectsService,
    private readonly presenter: VerificationPresenter,
    private readonly sealed: SealedInput,
    private readonly cipher: FieldCipher,
    private readonly outbox: Outbox,
  ) {}

  /** Does nothing if another run has taken over since this one began. */
  conclude(run: VerificationRecord, results: CheckResult[]): Promise<void> {
    return this.database.transaction(async (tx) => {
      const subject = await this.subjects.lock(tx, run, run.subjectId);
      const ended = await tx.verification.updateMany({
        where: { organizationId: run.organizationId, id: run.id, runs: run.runs },
        data: { runningUntil: null, interruptions: 0 },
      });
      if (ended.count === 0) return;
      await storeOutcomes(tx, run, results);
      const verification = await this.judgeAnew(tx, await getVerification(tx, run, { id: run.id }));
      await this.updateSubject(tx, subject, verification, results);
      const news = results.filter(({ outcome }) => didRun(outcome));
      const statusNews = verification.status === run.status ? [] : statusEvents(verification);
      for (const event of [...resultEvents(verification, news), ...statusNews])
        await this.outbox.publish(tx, run.organizationId, event);
    });
  }

  private async judgeAnew(
    tx: PrismaTransaction,
    current: VerificationRecord,
  ): Promise<VerificationRecord> {
    const { subject } = current;
    const results = current.checks.map(resultOf);
    const about = subjectConcerns(standingOf(subject), await sharesIdentifier(tx, subject));
    const judgement = judge(results, about);
    const now = new Date();
    const data = {
      ...columnsOf(judgement),
      updatedAt: now,
      completedAt: judgement.status === 'completed' ? now : null,
      dueAt: nextDue(current, results),
    };
    const judged = await tx.verification.update({ where: keyOf(current), data, include: WHOLE });
    if (!judged.firstAnswer) {
      const firstAnswer = this.sealed.sealAnswer(judged, this.presenter.verification(judged));
      await tx.verification.update({ where: keyOf(judged), data: { firstAnswer } });
    }
    return judged;
  }

  private async updateSubject(
    tx: PrismaTransaction,
    subject: Subject,
    verification: VerificationRecord,
    news: CheckResult[],
  ): Promise<void> {
    const { id: sourceId, status, createdAt } = verification;
    const submitted = { ...this.sealed.open(verification), country_code: verification.countryCode };
    const claim = toClaim(this.cipher, subject.organizationId, submitted);
    const isLatest = subject.latestVerificationId === sourceId;
    await this.subjects.change(tx, subject, {
      ...subjectFindings(subject, news, claim),
      ...(isLatest && { verificationStatus: status }),
    });
    if (news.every(({ outcome }) => outcome.status === 'pending')) return;
    const before = standingOf(subject);
    const after = standingAfter(before, verification.checks.map(resultOf), {
      sourceId,
      status,
      atMs: createdAt.getTime(),
    });
    if (after !== before) await this.subjects.reassess(tx, subject, after, sourceId);
  }
}

async function storeOutcomes(
  tx: PrismaTransaction,
  run: VerificationRecord,
  results: CheckResult[],
): Promise<void> {
  const { organizationId, id: verificationId } = run;
  const holds = [];
  for (const { type, outcome } of results) {
    const isOver = outcome.status !== 'pending';
    const data = { outcome: toJson(outcome), completedAt: isOver ? new Date() : null };
    await tx.verificationCheck.updateMany({
      where: { organizationId, verificationId, type },
      data,
    });
    const hold = run.checks.find((check) => check.type === type)?.hold;
    if (hold && isOver) holds.push({ ...hold, isEarned: didRun(outcome) });
  }
  await settle(tx, holds);
}

/** A due time that was set during the run stands, since it means that something new has come. */
function nextDue({ dueAt, expiresAt }: VerificationRecord, results: CheckResult[]): Date | null {
  const waits = results
    .filter(({ outcome }) => outcome.status === 'pending')
    .map(({ outcome }) => outcome.retryAfterMs);
  if (waits.length === 0) return null;
  const times = waits.map((waitMs) =>
    waitMs === undefined ? (expiresAt?.getTime() ?? 0) : Date.now() + waitMs,
  );
  return dueAt ?? new Date(Math.min(...times));
}
