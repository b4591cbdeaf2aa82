import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Audit } from '../../platform/audit/audit.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { Organization, Subject } from '../../platform/database/generated/client.js';
import { toJson } from '../../platform/database/json.js';
import { newId } from '../../platform/http/prefixed-id.js';
import { Outbox } from '../../platform/outbox/outbox.js';
import { distinctHits, type Hit, type ScreeningRequest } from '../../screening/hit.js';
import {
  type Population,
  Rescreening,
  type ScreenAgainstChanges,
} from '../../screening/rescreening.js';
import { hitTopic, standingOf, withFinding } from '../../subjects/standing.js';
import { type HitReviewer, SubjectHooks } from '../../subjects/subject-hooks.js';
import { distinctParties, partiesOf } from '../../subjects/subject-parties.js';
import { customerIdOf, SubjectsService } from '../../subjects/subjects.service.js';
import { screeningOutcome } from '../checks/screening.js';
import { columnsOf, judge } from '../running/judge.js';
import { subjectFindings } from '../running/subject-findings.js';
import { statusEvents } from '../running/verification-events.js';
import { SealedInput } from '../sealed-input.js';
import {
  type CheckResult,
  searchTextOf,
  type VerificationRecord,
  WHOLE,
} from '../verification-record.js';

/** A hit that comes after a subject was verified opens a free verification in the review queue. */
@Injectable()
export class ListChangeReviews implements Population, HitReviewer, OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly subjects: SubjectsService,
    private readonly rescreening: Rescreening,
    private readonly hooks: SubjectHooks,
    private readonly sealed: SealedInput,
    private readonly outbox: Outbox,
    private readonly audit: Audit,
  ) {}

  onModuleInit(): void {
    this.rescreening.populations.push(this);
    this.hooks.hitReviewer = this;
  }

  async rescreen(
    { id: organizationId }: Organization,
    screen: ScreenAgainstChanges,
  ): Promise<void> {
    for await (const page of this.subjects.inProduction(organizationId)) {
      const found = await screen(page.map(toRequest));
      for (const [index, subject] of page.entries()) {
        const hits = found[index] ?? [];
        if (hits.length === 0) continue;
        await this.database.transaction(async (tx) =>
          this.reviewNewHits(tx, await this.subjects.lock(tx, subject, subject.id), hits),
        );
      }
    }
  }

  async reviewNewHits(tx: PrismaTransaction, subject: Subject, hits: Hit[]): Promise<void> {
    const results = toResults(
      distinctHits(hits).filter(({ repeatKey }) => !subject.heardEntries.includes(repeatKey)),
    );
    if (results.length === 0) return;
    const verification = await this.open(tx, subject, results);
    const { id: sourceId, organizationId } = verification;
    const concerns = results.flatMap(({ outcome }) => outcome.concerns);
    const standing = withFinding(standingOf(subject), hitTopic(sourceId), {
      sourceId,
      atMs: Date.now(),
      concerns,
    });
    await this.subjects.change(tx, subject, subjectFindings(subject, results));
    await this.subjects.reassess(tx, subject, standing, sourceId);
    for (const event of statusEvents(verification))
      await this.outbox.publish(tx, organizationId, event);
  }

  private async open(
    tx: PrismaTransaction,
    subject: Subject,
    results: CheckResult[],
  ): Promise<VerificationRecord> {
    const { organizationId, environment, countryCode, id: subjectId } = subject;
    const id = newId('ver');
    const auditRef = await this.audit.record(
      tx,
      { organizationId, agent: 'system' },
      { action: 'verification.opened_on_hit', target: ['verification', id], after: { subjectId } },
    );
    const checks = results.map(({ type, outcome }, position) => ({
      type,
      position,
      outcome: toJson(outcome),
      completedAt: new Date(),
    }));
    return tx.verification.create({
      data: {
        organizationId,
        environment,
        id,
        subjectId,
        countryCode,
        auditRef,
        onListChange: true,
        ...columnsOf(judge(results, [])),
        searchText: searchTextOf(id, subject, null),
        input: this.sealed.seal({ organizationId, id }, {}),
        checks: { createMany: { data: checks } },
      },
      include: WHOLE,
    });
  }
}

function toRequest(subject: Subject): ScreeningRequest {
  const parties = distinctParties(Object.values(partiesOf(subject)).flat());
  return {
    customerId: customerIdOf(subject),
    parties: parties.map((party) => ({ ...party, bvn: subject.bvn ?? undefined })),
  };
}

function toResults(hits: Hit[]): CheckResult[] {
  const byType = [
    ['sanctions_screening', hits.filter(({ listType }) => listType !== 'PEP')],
    ['pep_screening', hits.filter(({ listType }) => listType === 'PEP')],
  ] as const;
  return byType
    .filter(([, some]) => some.length > 0)
    .map(([type, some]) => ({ type, outcome: screeningOutcome(some) }));
}
