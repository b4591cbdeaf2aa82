import { Injectable } from '@nestjs/common';
import type { PrismaTransaction } from '../../platform/database/database.js';
import type { ProcessingJob } from '../../platform/database/generated/client.js';
import { newId } from '../../platform/http/prefixed-id.js';
import { Outbox } from '../../platform/outbox/outbox.js';
import { keyOf } from '../../verification/verification-record.js';

export const JOB_ADDED = 'processing_job.added';

type NewJob = Pick<ProcessingJob, 'organizationId' | 'type' | 'artifactId'> & {
  documentId?: string;
};

@Injectable()
export class Jobs {
  constructor(private readonly outbox: Outbox) {}

  /** It is queued through the outbox, so it runs if and only if the commit stands. */
  async add(tx: PrismaTransaction, job: NewJob): Promise<ProcessingJob> {
    const created = await tx.processingJob.create({ data: { ...job, id: newId('job') } });
    await this.outbox.publish(tx, job.organizationId, {
      type: JOB_ADDED,
      payload: { jobId: created.id },
    });
    return created;
  }

  async finish(
    tx: PrismaTransaction,
    job: ProcessingJob,
    result: Pick<ProcessingJob, 'status'> & Partial<Pick<ProcessingJob, 'engine' | 'detail'>>,
  ): Promise<void> {
    await tx.processingJob.update({
      where: keyOf(job),
      data: { detail: null, ...result, leasedUntil: null, completedAt: new Date() },
    });
  }
}
