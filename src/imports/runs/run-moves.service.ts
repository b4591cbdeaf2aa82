import { Injectable } from '@nestjs/common';
import { Audit } from '../../platform/audit/audit.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { Actor } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { PayloadFiles, type UploadKey } from '../uploads/payload-files.js';
import { Uploads } from '../uploads/uploads.js';
import { ended, UNFINISHED } from './run.js';
import { RunsService } from './runs.service.js';

/** What a lead can do to a run. None of it removes a stored payment. */
@Injectable()
export class RunMoves {
  constructor(
    private readonly database: Database,
    private readonly runs: RunsService,
    private readonly uploads: Uploads,
    private readonly files: PayloadFiles,
    private readonly audit: Audit,
  ) {}

  /** A batch that is under way either has committed before this, or is rolled back. */
  async cancel(actor: Actor, id: string): Promise<void> {
    await this.move(actor, id, 'import.canceled', async (tx, key) => {
      const where = { ...key, id, status: { in: UNFINISHED } };
      const { count } = await tx.importRun.updateMany({ where, data: ended('CANCELED') });
      if (count === 0) throw ApiError.conflict('import_ended', 'This run has ended already.');
    });
  }

  /** It goes on from its checkpoint. */
  async retry(actor: Actor, id: string): Promise<void> {
    await this.move(actor, id, 'import.retried', async (tx, key) => {
      await this.uploads.hold(tx, key);
      const { count } = await tx.importRun.updateMany({
        where: { ...key, id, status: { in: ['FAILED', 'CANCELED'] } },
        data: { status: 'PENDING', dueAt: new Date(), completedAt: null, failureReason: null },
      });
      if (count === 0)
        throw ApiError.conflict(
          'import_not_retryable',
          'Only a failed or canceled run can be retried.',
        );
    });
  }

  async purge(actor: Actor, id: string): Promise<void> {
    await this.move(actor, id, 'import.payload_purged', async (tx, key) => {
      // This locks the upload, so no run of it can start between the count and the commit.
      await this.uploads.purge(tx, key);
      const unfinished = await tx.importRun.count({
        where: { ...key, status: { in: UNFINISHED } },
      });
      if (unfinished > 0) throw underWay();
    });
    await this.files.removeDiscarded(actor.organizationId);
  }

  /** The file goes with its last run. */
  async remove(actor: Actor, id: string): Promise<void> {
    const key = await this.move(actor, id, 'import.deleted', async (tx, key) => {
      await this.uploads.setExpiry(tx, key, new Date());
      const { count } = await tx.importRun.deleteMany({
        where: { ...key, id, status: { notIn: UNFINISHED } },
      });
      if (count === 0) throw underWay();
      await this.files.discard(tx, { ...key, runId: id });
      if ((await tx.importRun.count({ where: key })) > 0)
        await this.uploads.setExpiry(tx, key, null);
    });
    await this.uploads.deleteUnused(key);
  }

  private async move(
    actor: Actor,
    id: string,
    action: string,
    change: (tx: PrismaTransaction, key: UploadKey) => Promise<void>,
  ): Promise<UploadKey> {
    const { organizationId, uploadId, status, sourceLabel, totalRows, validRows } =
      await this.runs.get(actor.organizationId, id);
    const key = { organizationId, uploadId };
    await this.database.transaction(async (tx) => {
      await change(tx, key);
      const before = { status, sourceLabel, totalRows, validRows };
      await this.audit.record(tx, actor, { action, target: ['import', id], before });
    });
    return key;
  }
}

function underWay(): ApiError {
  return ApiError.conflict(
    'import_under_way',
    'A run of this file is under way. Cancel it, or wait for its end.',
  );
}
