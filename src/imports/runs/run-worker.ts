import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { isDatabaseUnavailable } from '../../platform/database/database-errors.js';
import { Database } from '../../platform/database/database.js';
import type { ImportRun } from '../../platform/database/generated/client.js';
import { ApiError } from '../../platform/http/api-error.js';
import { Log } from '../../platform/logging/log.js';
import { Outbox } from '../../platform/outbox/outbox.js';
import { PayloadFiles } from '../uploads/payload-files.js';
import type { BlockStore } from './order/block.js';
import { RowDecider } from './row-decider.js';
import { LeaseEnded, type RunJob, RunLease } from './run-lease.js';
import { RunPreparer } from './run-preparer.js';
import { ended, runEnded } from './run.js';

const UNEXPECTED =
  'Something failed on the server. Retry the run, and if it fails again give the operator its id.';

/** Takes a run as far as one turn allows: first checking and sorting its rows, then deciding them. */
@Injectable()
export class RunWorker implements OnModuleDestroy {
  private readonly stopping = new AbortController();

  constructor(
    private readonly database: Database,
    private readonly files: PayloadFiles,
    private readonly preparer: RunPreparer,
    private readonly decider: RowDecider,
    private readonly outbox: Outbox,
    private readonly log: Log,
  ) {}

  onModuleDestroy(): void {
    this.stopping.abort();
  }

  async takeTurn(job: RunJob): Promise<void> {
    const run = await this.database.prisma.importRun.findFirst({ where: job });
    if (!run) return;
    const lease = new RunLease(this.database, job, this.stopping.signal);
    try {
      await this.work(run, lease).catch((error: unknown) => this.failUnlessPassing(lease, error));
    } catch (error) {
      if (!(error instanceof LeaseEnded)) throw error;
    } finally {
      await lease.release();
    }
  }

  private async work(found: ImportRun, lease: RunLease): Promise<void> {
    const { organizationId, uploadId, id: runId } = found;
    const store: BlockStore = {
      put: (bytes) => this.files.put({ organizationId, uploadId, runId }, bytes),
      get: (id) => this.files.get(organizationId, id),
    };
    if (found.sortedRows === null) await this.preparer.prepare(found, lease, store);
    const run = await lease.update({ status: 'PROCESSING' });
    if (await this.decider.decideForATurn(run, lease, store)) await this.end(lease, 'COMPLETED');
  }

  private async failUnlessPassing(lease: RunLease, error: unknown): Promise<void> {
    const isBusy = error instanceof ApiError && error.status === 503;
    if (error instanceof LeaseEnded || isBusy || isDatabaseUnavailable(error)) return;
    if (error instanceof ApiError) return this.end(lease, 'FAILED', error.message);
    this.log.error('An import failed', { importId: lease.job.id, error });
    await this.end(lease, 'FAILED', UNEXPECTED);
  }

  private async end(
    lease: RunLease,
    status: 'COMPLETED' | 'FAILED',
    failureReason: string | null = null,
  ): Promise<void> {
    const { organizationId, id: runId } = lease.job;
    await this.database.transaction(async (tx) => {
      const run = await lease.update({ ...ended(status), failureReason }, tx);
      const isResumable = status === 'FAILED' && run.sortedRows !== null;
      if (!isResumable)
        await this.files.discard(tx, { organizationId, uploadId: run.uploadId, runId });
      await this.outbox.publish(tx, organizationId, runEnded(run));
    });
  }
}
