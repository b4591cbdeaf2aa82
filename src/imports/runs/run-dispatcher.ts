import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import { Queues } from '../../platform/queues/queues.js';
import { Scheduler } from '../../platform/scheduler/scheduler.js';
import { claimDueRuns, type RunJob } from './run-lease.js';
import { RunWorker } from './run-worker.js';

const POLL_MS = 250;
const WORKER_CONCURRENCY = 2;

/** Queues the runs that are due. One whose job is lost, with Redis or its process, falls due again. */
@Injectable()
export class RunDispatcher {
  constructor(
    private readonly database: Database,
    private readonly queues: Queues,
    private readonly scheduler: Scheduler,
    private readonly worker: RunWorker,
  ) {}

  start(): void {
    const queue = this.queues.open<RunJob>(
      'imports',
      ({ data }) => this.worker.takeTurn(data),
      WORKER_CONCURRENCY,
    );
    this.scheduler.every(POLL_MS, 'dispatch imports', async () => {
      if (!this.queues.isConnected) return;
      for (const job of await claimDueRuns(this.database.sql)) await queue.add('turn', job);
    });
  }
}
