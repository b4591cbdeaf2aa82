import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import { Dispatcher } from '../../platform/queues/dispatcher.js';
import { claimDueRuns } from './run-lease.js';
import { RunWorker } from './run-worker.js';

const WORKER_CONCURRENCY = 2;

/** Queues the runs that are due. One whose job is lost, with Redis or its process, falls due again. */
@Injectable()
export class RunDispatcher {
  constructor(
    private readonly database: Database,
    private readonly dispatcher: Dispatcher,
    private readonly worker: RunWorker,
  ) {}

  start(): void {
    this.dispatcher.start({
      queueName: 'imports',
      jobName: 'turn',
      taskName: 'dispatch imports',
      concurrency: WORKER_CONCURRENCY,
      claims: [() => claimDueRuns(this.database.sql)],
      handle: (job) => this.worker.takeTurn(job),
    });
  }
}
