import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import type { DeliveryJob } from '../../platform/queues/delivery-job.js';
import { Dispatcher } from '../../platform/queues/dispatcher.js';
import { SECOND_MS } from '../../platform/time/durations.js';
import { NotificationSender } from './notification-sender.js';

/** Longer than an attempt can take. If its job is lost, a delivery falls due again after this. */
const LEASE_MS = 45 * SECOND_MS;
const WORKER_CONCURRENCY = 100;
const MAX_IN_FLIGHT_PER_CHANNEL = 3;
const MAX_MEMBER_MAILS_IN_FLIGHT = 16;

// A lane is one channel, or one organization's mail to its members. Each has a limit of its own, so
// a receiver that hangs delays no other.
const CLAIM = `
  WITH lane AS (
    SELECT organization_id, channel_id,
           CASE WHEN channel_id IS NULL THEN ${MAX_MEMBER_MAILS_IN_FLIGHT} ELSE ${MAX_IN_FLIGHT_PER_CHANNEL} END
             - count(*) FILTER (WHERE leased_until > now()) AS room
    FROM notification_deliveries AS delivery
    WHERE next_attempt_at <= now() AND NOT EXISTS (
      SELECT FROM notification_channels
      WHERE organization_id = delivery.organization_id AND id = delivery.channel_id AND held_until > now()
    )
    GROUP BY organization_id, channel_id
  ), due AS MATERIALIZED (
    SELECT next.* FROM lane, LATERAL (
      SELECT organization_id, id FROM notification_deliveries
      WHERE organization_id = lane.organization_id AND channel_id IS NOT DISTINCT FROM lane.channel_id
        AND next_attempt_at <= now() AND (leased_until IS NULL OR leased_until <= now())
      ORDER BY next_attempt_at LIMIT greatest(0, lane.room)
      FOR UPDATE SKIP LOCKED
    ) AS next
  )
  UPDATE notification_deliveries AS delivery SET leased_until = now() + $1 * interval '1 millisecond'
  FROM due WHERE (delivery.organization_id, delivery.id) = (due.organization_id, due.id)
  RETURNING delivery.organization_id AS "organizationId", delivery.id, attempt_count AS "attemptCount"`;

/** Queues the deliveries that are due. */
@Injectable()
export class NotificationDispatcher {
  constructor(
    private readonly database: Database,
    private readonly dispatcher: Dispatcher,
    private readonly sender: NotificationSender,
  ) {}

  start(): void {
    this.dispatcher.start({
      queueName: 'notification-deliveries',
      jobName: 'attempt',
      taskName: 'dispatch notifications',
      concurrency: WORKER_CONCURRENCY,
      claims: [() => this.claim()],
      handle: (job) => this.sender.attempt(job),
    });
  }

  private async claim(): Promise<DeliveryJob[]> {
    return (await this.database.sql.query<DeliveryJob>(CLAIM, [LEASE_MS])).rows;
  }
}
