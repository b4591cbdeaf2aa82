import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import type { JobSender } from '../../platform/queues/queue-backend.js';
import { Queues } from '../../platform/queues/queues.js';
import { Scheduler } from '../../platform/scheduler/scheduler.js';
import { SECOND_MS } from '../../platform/time/durations.js';
import { type NotificationJob, NotificationSender } from './notification-sender.js';

const POLL_MS = 250;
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
    private readonly queues: Queues,
    private readonly scheduler: Scheduler,
    private readonly sender: NotificationSender,
  ) {}

  start(): void {
    const queue = this.queues.open<NotificationJob>(
      'notification-deliveries',
      (job) => this.sender.attempt(job.data),
      WORKER_CONCURRENCY,
    );
    this.scheduler.every(POLL_MS, 'dispatch notifications', () => this.dispatch(queue));
  }

  private async dispatch(queue: JobSender<NotificationJob>): Promise<void> {
    if (!this.queues.isConnected) return;
    const { rows } = await this.database.sql.query<NotificationJob>(CLAIM, [LEASE_MS]);
    for (const job of rows) await queue.add('attempt', job);
  }
}
