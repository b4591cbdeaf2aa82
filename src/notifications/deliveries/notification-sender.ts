import { Injectable } from '@nestjs/common';
import { OrganizationsService } from '../../orgs/organizations.service.js';
import { Settings } from '../../platform/config/settings.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type {
  NotificationChannel,
  NotificationDelivery,
} from '../../platform/database/generated/client.js';
import { ATTEMPTS_BEFORE_REPORTING, waitAfter } from '../../platform/egress/retry-schedule.js';
import { Metrics } from '../../platform/metrics/metrics.js';
import { type DomainEvent, Outbox } from '../../platform/outbox/outbox.js';
import { INTEGRATION_FAILED, workEvent } from '../../platform/outbox/work-events.js';
import type { DeliveryJob } from '../../platform/queues/delivery-job.js';
import { integrationOf } from '../channels/channel.js';
import { toMessage } from '../formats/message.js';
import { Courier } from './courier.js';
import { reasonToSkip } from './last-check.js';
import type { Failure } from './outcome.js';

/** They span about 18 hours, after which a notification is no longer news. */
const MAX_ATTEMPTS = 7;

type State = Pick<NotificationDelivery, 'status' | 'reason' | 'nextAttemptAt'>;

/** Makes one attempt at a delivery, and records it. */
@Injectable()
export class NotificationSender {
  constructor(
    private readonly database: Database,
    private readonly organizations: OrganizationsService,
    private readonly courier: Courier,
    private readonly outbox: Outbox,
    private readonly settings: Settings,
    private readonly metrics: Metrics,
  ) {}

  async attempt({ organizationId, id, attemptCount }: DeliveryJob): Promise<void> {
    const { prisma } = this.database;
    const where = { organizationId, id, attemptCount, status: 'PENDING' } as const;
    const delivery = await prisma.notificationDelivery.findFirst({ where });
    if (!delivery) return;
    const channel = await this.channelOf(delivery);
    const reason = await reasonToSkip(prisma, delivery, channel);
    if (reason) {
      const data = { status: 'SKIPPED', reason, nextAttemptAt: null } as const;
      await prisma.notificationDelivery.updateMany({ where, data });
    } else {
      await this.record(delivery, await this.send(delivery, channel));
    }
  }

  private async channelOf({
    organizationId,
    channelId: id,
  }: NotificationDelivery): Promise<NotificationChannel | null> {
    if (id === null) return null;
    return this.database.prisma.notificationChannel.findFirst({ where: { organizationId, id } });
  }

  private async send(
    delivery: NotificationDelivery,
    channel: NotificationChannel | null,
  ): Promise<Failure | undefined> {
    const { name } = await this.organizations.get(delivery.organizationId);
    const message = toMessage(delivery, name, this.settings.publicUrl);
    if (delivery.address !== null) return this.courier.mail(message, delivery.address);
    if (!channel) throw new Error('The delivery has no destination.');
    return this.courier.post(message, channel);
  }

  private record(delivery: NotificationDelivery, failure: Failure | undefined): Promise<void> {
    const { organizationId, id, channelId } = delivery;
    if (failure) this.metrics.countFailedDelivery('notification');
    const attemptCount = delivery.attemptCount + 1;
    const state = nextState({ ...delivery, attemptCount }, failure);
    return this.database.transaction(async (tx) => {
      // The channel comes first, as it does when a member changes it.
      if (channelId && failure?.retryAfterMs)
        await holdChannel(tx, organizationId, channelId, failure.retryAfterMs);
      await tx.notificationDelivery.updateMany({
        where: { organizationId, id, attemptCount: delivery.attemptCount },
        data: { ...state, attemptCount, lastAttemptAt: new Date(), leasedUntil: null },
      });
      const isLasting = state.status === 'FAILED' || attemptCount === ATTEMPTS_BEFORE_REPORTING;
      if (failure && isLasting && mayReportFailure(delivery))
        await this.outbox.publish(tx, organizationId, failureEvent(delivery, failure));
    });
  }
}

/** Several attempts are under way at once, and the longest wait that any was asked for stands. */
async function holdChannel(
  tx: PrismaTransaction,
  organizationId: string,
  id: string,
  waitMs: number,
): Promise<void> {
  const heldUntil = new Date(Date.now() + waitMs);
  await tx.notificationChannel.updateMany({
    where: { organizationId, id, OR: [{ heldUntil: null }, { heldUntil: { lt: heldUntil } }] },
    data: { heldUntil },
  });
}

function nextState(
  { type, attemptCount }: NotificationDelivery,
  failure: Failure | undefined,
): State {
  if (!failure) return { status: 'SENT', reason: null, nextAttemptAt: null };
  const { reason, isFinal, retryAfterMs = 0 } = failure;
  if (isFinal || type === 'TEST' || attemptCount >= MAX_ATTEMPTS)
    return { status: 'FAILED', reason, nextAttemptAt: null };
  // Never sooner than the schedule, or `Retry-After: 1` would use up every attempt in seconds.
  const waitMs = Math.max(retryAfterMs, waitAfter(attemptCount));
  return { status: 'PENDING', reason, nextAttemptAt: new Date(Date.now() + waitMs) };
}

/** News of a failure raises no more when it fails too, so two broken channels cannot loop. */
function mayReportFailure({ type }: NotificationDelivery): boolean {
  return type !== 'INTEGRATION_FAILED' && type !== 'TEST';
}

function failureEvent(
  { channelId, channelName }: NotificationDelivery,
  { reason }: Failure,
): DomainEvent {
  const destination = channelName === null ? 'members by email' : `the channel “${channelName}”`;
  return workEvent(INTEGRATION_FAILED, {
    integration: integrationOf(channelId),
    summary: `Notifications are not reaching ${destination}. ${reason}`,
    path: '/notifications/channels',
  });
}
