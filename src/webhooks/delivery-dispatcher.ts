import { Injectable } from '@nestjs/common';
import { Database } from '../platform/database/database.js';
import { EGRESS_TIMEOUT_MS } from '../platform/egress/egress-client.js';
import type { JobSender } from '../platform/queues/queue-backend.js';
import { Queues } from '../platform/queues/queues.js';
import { Scheduler } from '../platform/scheduler/scheduler.js';
import { type DeliveryJob, DeliverySender } from './delivery-sender.js';

const POLL_MS = 250;
/** If its job is lost, with Redis or with its process, a delivery falls due again after this. */
const LEASE_MS = EGRESS_TIMEOUT_MS + 5_000;
/** Far below the workers' total, so that one slow endpoint cannot occupy them all. */
const IN_FLIGHT_PER_ENDPOINT = 8;
const WORKER_CONCURRENCY = 200;

const CLAIM_DUE = `
  WITH due AS MATERIALIZED (
    SELECT next.* FROM organizations AS owner, LATERAL (
      SELECT organization_id, id FROM webhook_deliveries AS delivery
      WHERE organization_id = owner.id AND next_attempt_at <= now()
        AND (leased_until IS NULL OR leased_until <= now())
        AND NOT EXISTS (
          SELECT FROM webhook_deliveries AS earlier
          WHERE earlier.organization_id = owner.id AND earlier.subject_id = delivery.subject_id
            AND earlier.status = 'PENDING' AND earlier.created_at < delivery.created_at
        )
      ORDER BY next_attempt_at
      LIMIT greatest(0, $1 - (
        SELECT count(*) FROM webhook_deliveries
        WHERE organization_id = owner.id AND next_attempt_at IS NOT NULL AND leased_until > now()
      ))
      FOR UPDATE SKIP LOCKED
    ) AS next
    WHERE owner.webhook_url IS NOT NULL
  )
  UPDATE webhook_deliveries AS delivery SET leased_until = now() + $2 * interval '1 millisecond'
  FROM due WHERE (delivery.organization_id, delivery.id) = (due.organization_id, due.id)
  RETURNING delivery.organization_id AS "organizationId", delivery.id, attempt_count AS "attemptCount"`;

/** Queues the deliveries that are due. Those of an organization with no URL wait for one. */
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
    const { rows } = await this.database.sql.query<DeliveryJob>(CLAIM_DUE, [
      IN_FLIGHT_PER_ENDPOINT,
      LEASE_MS,
    ]);
    for (const job of rows) await queue.add('attempt', job);
  }
}
