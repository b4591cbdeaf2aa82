import { Injectable } from '@nestjs/common';
import { Database } from '../platform/database/database.js';
import { EGRESS_TIMEOUT_MS } from '../platform/egress/egress-client.js';
import type { DeliveryJob } from '../platform/queues/delivery-job.js';
import { Dispatcher } from '../platform/queues/dispatcher.js';
import { SECOND_MS } from '../platform/time/durations.js';
import { DeliverySender } from './delivery-sender.js';
import { CLAIMS } from './due-deliveries.js';

/** If its job is lost, with Redis or with its process, a delivery falls due again after this. */
const LEASE_MS = EGRESS_TIMEOUT_MS + 5 * SECOND_MS;
const WORKER_CONCURRENCY = 200;

/** Queues the deliveries that are due. */
@Injectable()
export class DeliveryDispatcher {
  constructor(
    private readonly database: Database,
    private readonly dispatcher: Dispatcher,
    private readonly sender: DeliverySender,
  ) {}

  start(): void {
    this.dispatcher.start({
      queueName: 'webhook-deliveries',
      jobName: 'attempt',
      taskName: 'dispatch webhooks',
      concurrency: WORKER_CONCURRENCY,
      claims: CLAIMS.map((statement) => () => this.claim(statement)),
      handle: (job) => this.sender.attempt(job),
    });
  }

  private async claim(statement: string): Promise<DeliveryJob[]> {
    return (await this.database.sql.query<DeliveryJob>(statement, [LEASE_MS])).rows;
  }
}
