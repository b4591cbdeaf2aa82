import { randomUUID } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { Prisma } from '../../platform/database/generated/client.js';
import { IDENTITY_EVENT_RAISED, type IdentityEvent } from '../../platform/outbox/identity-event.js';
import { type DeliveredEvent, Outbox, type Subscriber } from '../../platform/outbox/outbox.js';
import { EVERY_EVENT } from './endpoint.requests.js';

type RaisedEvent = Omit<IdentityEvent['payload'], 'eventType'> & { eventType: string };

/** It has no subject, so it neither waits for another delivery nor replaces one. */
export function newEventDelivery(
  organizationId: string,
  endpointId: string,
  { eventId, eventType, environment, data, atMs }: RaisedEvent,
): Prisma.WebhookDeliveryCreateManyInput {
  const createdAt = new Date(atMs);
  const body = JSON.stringify({
    id: eventId,
    type: eventType,
    timestamp: createdAt,
    environment,
    data: JSON.parse(data) as object,
  });
  const id = randomUUID();
  return {
    organizationId,
    id,
    endpointId,
    eventId,
    eventType,
    body,
    createdAt,
    nextAttemptAt: createdAt,
  };
}

/** Turns identity events into deliveries. An endpoint has one an event, so a repeat adds none. */
@Injectable()
export class EventIntake implements Subscriber, OnModuleInit {
  readonly name = 'identity-webhook-intake';
  readonly eventTypes = [IDENTITY_EVENT_RAISED];
  readonly eventsPerJob = 100;

  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
  ) {}

  onModuleInit(): void {
    this.outbox.subscribe(this);
  }

  async handle({ type, organizationId, payload }: DeliveredEvent): Promise<void> {
    if (!organizationId) throw new Error(`A ${type} event needs an organization.`);
    const event = payload as RaisedEvent;
    await this.database.transaction(async (tx) => {
      const endpoints = await lockSubscribers(tx, organizationId, event);
      await tx.webhookDelivery.createMany({
        data: endpoints.map(({ id }) => newEventDelivery(organizationId, id, event)),
        skipDuplicates: true,
      });
    });
  }
}

/** The lock keeps an endpoint that is being deleted from gaining a delivery that waits for ever. */
function lockSubscribers(
  tx: PrismaTransaction,
  organizationId: string,
  { environment, eventType, atMs }: RaisedEvent,
): Promise<{ id: string }[]> {
  return tx.$queryRaw`
    SELECT id FROM webhook_endpoints
    WHERE organization_id = ${organizationId}::uuid AND environment::text = ${environment}
      AND status <> 'deleted' AND created_at <= ${new Date(atMs).toISOString()}::timestamptz
      AND subscribed_events && ARRAY[${eventType}::text, ${EVERY_EVENT}::text]
    FOR SHARE`;
}
