import { Injectable, type OnModuleInit } from '@nestjs/common';
import { WEBHOOK_URL_CHANGED } from '../orgs/webhook/webhook-settings.service.js';
import { Database } from '../platform/database/database.js';
import type { Prisma } from '../platform/database/generated/client.js';
import { CALLBACK_REQUESTED } from '../platform/outbox/callback-event.js';
import { type DeliveredEvent, Outbox, type Subscriber } from '../platform/outbox/outbox.js';
import { GIVEN_UP } from './delivery-states.js';

interface Callback {
  organizationId: string;
  id: string;
  eventType: string;
  fields: object;
  createdAt: Date;
}

/** The body is fixed here, so that every attempt sends the same bytes. */
export function newDelivery({
  fields,
  ...callback
}: Callback): Prisma.WebhookDeliveryCreateManyInput {
  const { id, eventType, createdAt } = callback;
  const body = JSON.stringify({
    event_type: eventType,
    ...fields,
    callback_reference: id,
    sent_at: createdAt,
  });
  return { ...callback, body, nextAttemptAt: createdAt };
}

/** Turns outbox events into deliveries. The event's id is the delivery's, so a repeat adds none. */
@Injectable()
export class DeliveryIntake implements Subscriber, OnModuleInit {
  readonly name = 'webhook-intake';
  readonly eventTypes = [CALLBACK_REQUESTED, WEBHOOK_URL_CHANGED];
  readonly eventsPerJob = 100;

  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
  ) {}

  onModuleInit(): void {
    this.outbox.subscribe(this);
  }

  async handle({ id, type, organizationId, payload }: DeliveredEvent): Promise<void> {
    if (!organizationId) throw new Error(`A ${type} event needs an organization.`);
    if (type === WEBHOOK_URL_CHANGED) await this.retryNow(organizationId);
    else await this.addCallback(organizationId, id, payload);
  }

  /** What failed at the old address need not wait out its delay before trying the new one. */
  private async retryNow(organizationId: string): Promise<void> {
    await this.database.prisma.webhookDelivery.updateMany({
      where: { organizationId, endpointId: null, nextAttemptAt: { gt: new Date() } },
      data: { nextAttemptAt: new Date() },
    });
  }

  private async addCallback(
    organizationId: string,
    id: string,
    payload: DeliveredEvent['payload'],
  ): Promise<void> {
    const { webhookDelivery } = this.database.prisma;
    const createdAt = new Date(Number(payload.atMs));
    const delivery = newDelivery({
      organizationId,
      id,
      eventType: String(payload.eventType),
      fields: JSON.parse(String(payload.fields)) as object,
      createdAt,
    });
    const subject = { organizationId, subjectId: String(payload.subjectId) };
    const isOvertaken = await webhookDelivery.findFirst({
      where: { ...subject, createdAt: { gt: createdAt }, attemptCount: { gt: 0 } },
    });
    const state = isOvertaken ? GIVEN_UP : {};
    await webhookDelivery.createMany({
      data: { ...delivery, ...subject, ...state },
      skipDuplicates: true,
    });
    // An older one that is failing gets its last attempt now, so that this one need not wait.
    const older = { ...subject, status: 'PENDING', createdAt: { lt: createdAt } } as const;
    await webhookDelivery.updateMany({ where: older, data: { nextAttemptAt: new Date() } });
  }
}
