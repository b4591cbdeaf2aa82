import { Injectable, type OnModuleInit } from '@nestjs/common';
import { OrganizationsService } from '../../orgs/organizations.service.js';
import { Audit } from '../../platform/audit/audit.js';
import { Database } from '../../platform/database/database.js';
import type { Artifact, Subject } from '../../platform/database/generated/client.js';
import { Scheduler } from '../../platform/scheduler/scheduler.js';
import { Storage } from '../../platform/storage/storage.js';
import { Uploads } from '../../platform/storage/uploads.js';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../platform/time/durations.js';
import { SubjectsService } from '../../subjects/subjects.service.js';
import { keyOf } from '../../verification/verification-record.js';
import { getArtifact, type OwnedArtifact, previewKey } from '../artifact-record.js';
import { retentionFor } from './retention-period.js';

const PER_SWEEP = 100;

/** Says whether someone is still looking into a subject. */
export interface Investigations {
  areOpenOn(subject: Subject): Promise<boolean>;
}

/** Deletes evidence when its time is up and nobody needs it, and clears away what uploads leave. */
@Injectable()
export class Retention implements OnModuleInit {
  investigations?: Investigations;

  constructor(
    private readonly database: Database,
    private readonly organizations: OrganizationsService,
    private readonly subjects: SubjectsService,
    private readonly storage: Storage,
    private readonly uploads: Uploads,
    private readonly scheduler: Scheduler,
    private readonly audit: Audit,
  ) {}

  onModuleInit(): void {
    const { artifact } = this.database.prisma;
    this.scheduler.forEach(2 * SECOND_MS, 'delete old evidence', {
      find: () =>
        artifact.findMany({
          where: { reviewAt: { lte: new Date() } },
          orderBy: { reviewAt: 'asc' },
          take: PER_SWEEP,
        }),
      handle: (due) => this.review(due),
    });
    this.scheduler.forEach(MINUTE_MS, 'clear upload targets', {
      // An upload may be completed for a day after its target has expired.
      find: () =>
        artifact.findMany({
          where: { targetExpiresAt: { lte: new Date(Date.now() - DAY_MS) } },
          take: 10 * PER_SWEEP,
        }),
      handle: (old) => this.clearTarget(old),
    });
  }

  private async review({ organizationId, id }: Artifact): Promise<void> {
    const { prisma } = this.database;
    const artifact = await getArtifact(prisma, { organizationId }, id);
    const organization = await this.organizations.get(organizationId);
    // The organization may have lengthened its period since.
    const retentionUntil = retentionFor(
      organization,
      artifact.verification.environment,
      artifact.createdAt,
      artifact.retentionUntil,
    );
    if (
      artifact.status !== 'deleted' &&
      (retentionUntil > new Date() || (await this.isHeld(artifact)))
    ) {
      const reviewAt = new Date(Math.max(retentionUntil.getTime(), Date.now() + HOUR_MS));
      await prisma.artifact.update({ where: keyOf(artifact), data: { retentionUntil, reviewAt } });
      return;
    }
    await this.markDeleted(artifact);
    await Promise.all([
      this.storage.remove(artifact),
      this.storage.remove(previewKey(artifact)),
      this.uploads.discard(artifact),
    ]);
    await prisma.artifact.update({ where: keyOf(artifact), data: { reviewAt: null } });
  }

  private async isHeld({ verification }: OwnedArtifact): Promise<boolean> {
    if (verification.environment === 'sandbox') return false;
    const isUndecided = verification.status === 'pending' || verification.status === 'in_review';
    return isUndecided || Boolean(await this.investigations?.areOpenOn(verification.subject));
  }

  /** Before the files go, so that a crash leaves nothing that seems to be there and is not. */
  private markDeleted({ organizationId, id, verification }: OwnedArtifact): Promise<void> {
    return this.database.transaction(async (tx) => {
      await this.subjects.lock(tx, verification, verification.subjectId);
      const { count } = await tx.artifact.updateMany({
        where: { organizationId, id, status: { not: 'deleted' } },
        data: { status: 'deleted', analysis: null, fileName: null },
      });
      await tx.identityDocument.updateMany({
        where: { organizationId, artifactId: id },
        data: { declaredNumber: null, readNumber: null },
      });
      if (count > 0)
        await this.audit.record(
          tx,
          { organizationId, agent: 'system' },
          { action: 'evidence.deleted', target: ['artifact', id] },
        );
    });
  }

  private async clearTarget(artifact: Artifact): Promise<void> {
    const { organizationId, id, targetExpiresAt } = artifact;
    await this.uploads.discard(artifact);
    await this.database.prisma.artifact.updateMany({
      where: { organizationId, id, targetExpiresAt },
      data: { targetExpiresAt: null },
    });
  }
}
