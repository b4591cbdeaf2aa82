import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import type { ProcessingJob } from '../../platform/database/generated/client.js';
import { type DeliveredEvent, Outbox, type Subscriber } from '../../platform/outbox/outbox.js';
import { SECOND_MS } from '../../platform/time/durations.js';
import { keyOf } from '../../verification/verification-record.js';
import { JOB_ADDED } from './jobs.js';
import { Processing } from './processing.js';

const LEASE_MS = 20 * SECOND_MS;

/** Runs processing jobs. The outbox offers a slow one again, so a lease keeps it to one worker. */
@Injectable()
export class JobWorker implements Subscriber, OnModuleInit {
  readonly name = 'evidence-jobs';
  readonly eventTypes = [JOB_ADDED];
  readonly eventsPerJob = 1;

  constructor(
    private readonly database: Database,
    private readonly processing: Processing,
    private readonly outbox: Outbox,
  ) {}

  onModuleInit(): void {
    this.outbox.subscribe(this);
  }

  async handle({ organizationId, payload }: DeliveredEvent): Promise<void> {
    const job = await this.claim(String(organizationId), String(payload.jobId));
    if (!job) return;
    const renewal = setInterval(
      () => void this.lease(job, LEASE_MS).catch(() => undefined),
      LEASE_MS / 4,
    );
    try {
      await this.processing.run(job);
    } finally {
      clearInterval(renewal);
      await this.lease(job, 0);
    }
  }

  /** Undefined if it is done. It throws while another worker has it, so that the event stays. */
  private async claim(organizationId: string, id: string): Promise<ProcessingJob | undefined> {
    const { processingJob } = this.database.prisma;
    const pending = { organizationId, id, status: 'pending' } as const;
    const [job] = await processingJob.updateManyAndReturn({
      where: { ...pending, OR: [{ leasedUntil: null }, { leasedUntil: { lte: new Date() } }] },
      data: { leasedUntil: new Date(Date.now() + LEASE_MS), attempts: { increment: 1 } },
    });
    if (!job && (await processingJob.count({ where: pending })) > 0)
      throw new Error(`Job ${id} is running already.`);
    return job;
  }

  private async lease(job: ProcessingJob, forMs: number): Promise<void> {
    await this.database.prisma.processingJob.update({
      where: keyOf(job),
      data: { leasedUntil: new Date(Date.now() + forMs) },
    });
  }
}
