import { Injectable } from '@nestjs/common';
import { Database } from '../platform/database/database.js';
import { EGRESS_TIMEOUT_MS } from '../platform/egress/egress-client.js';
import type { JobSender } from '../platform/queues/queue-backend.js';
import { Queues } from '../platform/queues/queues.js';
import { Scheduler } from '../platform/scheduler/scheduler.js';
import { type DeliveryJob, DeliverySender } from './delivery-sender.js';
import { CLAIMS } from './due-deliveries.js';

const POLL_MS = 250;
/** If its job is lost, with Redis or with its process, a delivery falls due again after this. */
const LEASE_MS = EGRESS_TIMEOUT_MS + 5_000;
const WORKER_CONCURRENCY = 200;

/** Queues the deliveries that are due. */
@Injectable()
export class DeliveryDispatcher {
  constructor(
    private readonly database: Database,
    private readonly queues: Queues,
    private readonly scheduler: Scheduler,
    private readonly sender: DeliverySender,
  ) {}

  start(): void {
    const queue = this.queues.open<DeliveryJob>(
      'webhook-deliveries',
      (job) => this.sender.attempt(job.data),
      WORKER_CONCURRENCY,
    );
    this.scheduler.every(POLL_MS, 'dispatch webhooks', () => this.dispatch(queue));
  }

  private async dispatch(queue: JobSender<DeliveryJob>): Promise<void> {
    if (!this.queues.isConnected) return;
    for (const claim of CLAIMS) {
      const { rows } = await this.database.sql.query<DeliveryJob>(claim, [LEASE_MS]);
      for (const job of rows) await queue.add('attempt', job);
    }
  }
}
