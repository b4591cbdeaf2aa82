import { Injectable } from '@nestjs/common';
import type { Destination } from '../orgs/webhook/webhook-settings.service.js';
import { Database } from '../platform/database/database.js';
import type { WebhookAttempt, WebhookDelivery } from '../platform/database/generated/client.js';
import { EgressClient } from '../platform/egress/egress-client.js';
import { ATTEMPTS_BEFORE_REPORTING, waitAfter } from '../platform/egress/retry-schedule.js';
import { signedHeaders } from '../platform/egress/signed-headers.js';
import { Metrics } from '../platform/metrics/metrics.js';
import { messageOf } from '../platform/operator-error.js';
import { Outbox } from '../platform/outbox/outbox.js';
import type { DeliveryJob } from '../platform/queues/delivery-job.js';
import { GIVEN_UP } from './delivery-states.js';
import { Destinations } from './destinations.js';
import { failureEvent } from './failure-event.js';

type Result = Omit<WebhookAttempt, 'organizationId' | 'deliveryId' | 'number'>;

/** Makes one attempt at a delivery, and records it. */
@Injectable()
export class DeliverySender {
  constructor(
    private readonly database: Database,
    private readonly destinations: Destinations,
    private readonly egress: EgressClient,
    private readonly outbox: Outbox,
    private readonly metrics: Metrics,
  ) {}

  async attempt({ organizationId, id, attemptCount }: DeliveryJob): Promise<void> {
    const { webhookDelivery } = this.database.prisma;
    const where = { organizationId, id, attemptCount };
    const delivery = await webhookDelivery.findFirst({ where });
    if (!delivery) return;
    const destination = await this.destinations.of(delivery);
    if (destination) {
      await this.record(delivery, await this.send(delivery, destination));
    } else {
      // Paused since the claim. Without its lease it goes out as soon as the pause ends.
      await webhookDelivery.updateMany({ where, data: { leasedUntil: null } });
    }
  }

  private async send(
    { id, eventId, body }: WebhookDelivery,
    { url, secrets }: Destination,
  ): Promise<Result> {
    const attemptedAt = new Date();
    const outcome = await this.egress
      .post(url, signedHeaders(eventId ?? id, body, secrets, attemptedAt), body)
      .then(
        ({ status: httpStatus }) => ({
          httpStatus,
          error: httpStatus >= 200 && httpStatus < 300 ? null : `HTTP ${httpStatus}`,
        }),
        (error: unknown) => ({ httpStatus: null, error: messageOf(error) || 'No connection.' }),
      );
    if (outcome.error !== null) this.metrics.countFailedDelivery(eventId ? 'webhook' : 'callback');
    return { ...outcome, url, attemptedAt, durationMs: Date.now() - attemptedAt.getTime() };
  }

  private record({ organizationId, id }: WebhookDelivery, result: Result): Promise<void> {
    const where = { organizationId_id: { organizationId, id } };
    return this.database.transaction(async (tx) => {
      const delivery = await tx.webhookDelivery.update({
        where,
        data: { attemptCount: { increment: 1 }, leasedUntil: null },
      });
      await tx.webhookAttempt.create({
        data: { ...result, organizationId, deliveryId: id, number: delivery.attemptCount },
      });
      const { subjectId, createdAt } = delivery;
      const later =
        subjectId &&
        (await tx.webhookDelivery.findFirst({
          where: { organizationId, subjectId, createdAt: { gt: createdAt } },
        }));
      const next = nextState(delivery, result, Boolean(later));
      await tx.webhookDelivery.update({ where, data: next });
      if (next.status === 'PENDING' && delivery.attemptCount === ATTEMPTS_BEFORE_REPORTING)
        await this.outbox.publish(tx, organizationId, failureEvent(delivery));
    });
  }
}

function nextState(
  delivery: WebhookDelivery,
  { error }: Result,
  isReplaced: boolean,
): Pick<WebhookDelivery, 'status' | 'nextAttemptAt'> {
  if (error === null || delivery.status === 'DELIVERED')
    return { status: 'DELIVERED', nextAttemptAt: null };
  if (!delivery.persistent || isReplaced) return GIVEN_UP;
  return {
    status: 'PENDING',
    nextAttemptAt: new Date(Date.now() + waitAfter(delivery.attemptCount)),
  };
}
