import { Injectable } from '@nestjs/common';
import { Scheduler } from '../scheduler/scheduler.js';
import { Queues } from './queues.js';

const POLL_MS = 250;

export interface DispatchPlan<Job> {
  queueName: string;
  jobName: string;
  /** Names the polling in the log. */
  taskName: string;
  concurrency: number;
  /** Each leases work that is due. Its jobs are queued before the next one is asked. */
  claims: (() => Promise<Job[]>)[];
  handle(job: Job): Promise<void>;
}

/** Feeds a queue with the work that falls due in Postgres. */
@Injectable()
export class Dispatcher {
  constructor(
    private readonly queues: Queues,
    private readonly scheduler: Scheduler,
  ) {}

  start<Job>(plan: DispatchPlan<Job>): void {
    const queue = this.queues.open<Job>(
      plan.queueName,
      ({ data }) => plan.handle(data),
      plan.concurrency,
    );
    this.scheduler.every(POLL_MS, plan.taskName, async () => {
      if (!this.queues.isConnected) return;
      for (const claim of plan.claims) {
        for (const job of await claim()) await queue.add(plan.jobName, job);
      }
    });
  }
}
