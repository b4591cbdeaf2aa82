import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { PrismaTransaction } from '../database/database.js';
import { BulkInsert, type Sql } from '../database/sql.js';

export interface DomainEvent {
  type: string;
  /** Ids and outcomes. Anything secret must be encrypted. */
  payload: Record<string, string | number | null>;
}

export interface DeliveredEvent extends DomainEvent {
  /** The same on every attempt. */
  id: string;
  organizationId: string | null;
}

interface Subscription {
  /** Stored with its events, and the name of its queue: it must never change. */
  readonly name: string;
  readonly eventTypes: readonly string[];
  /** How many events go into one job. Keep it low for a slow handler. */
  readonly eventsPerJob: number;
}

export interface Subscriber extends Subscription {
  /** Runs at least once for each event, so it must be idempotent. Throw to have it tried again. */
  handle(event: DeliveredEvent): void | Promise<void>;
}

/** For a subscriber that only writes to the database, and may get many events at once. */
export interface BatchSubscriber extends Subscription {
  /**
   * Gets one organization's events, oldest first, in the transaction that removes them from the
   * outbox. What it writes there is therefore written exactly once.
   */
  handleBatch(tx: PrismaTransaction, organizationId: string, events: DomainEvent[]): Promise<void>;
}

export type AnySubscriber = Subscriber | BatchSubscriber;

type PendingEvent = DomainEvent & { id: string; subscriber: string };

const insertEvents = new BulkInsert<PendingEvent>('outbox_events', [
  ['id', 'uuid', (event) => event.id],
  ['subscriber', 'text', (event) => event.subscriber],
  ['type', 'text', (event) => event.type],
  ['payload', 'jsonb', (event) => JSON.stringify(event.payload)],
]);

/**
 * Records events in the commit that causes them, so they are neither lost nor sent for work that
 * was rolled back. Each subscriber gets a row of its own, and retries without the others.
 */
@Injectable()
export class Outbox {
  readonly subscribers: AnySubscriber[] = [];

  /** Call it from `onModuleInit`. */
  subscribe(subscriber: AnySubscriber): void {
    this.subscribers.push(subscriber);
  }

  async publish(
    tx: PrismaTransaction,
    organizationId: string | null,
    event: DomainEvent,
  ): Promise<void> {
    const data = this.fanOut([event]).map((pending) => ({ ...pending, organizationId }));
    await tx.outboxEvent.createMany({ data });
  }

  /** For the decision path. */
  publishInBulk(sql: Sql, organizationId: string, events: DomainEvent[]): Promise<void> {
    return insertEvents.run(sql, organizationId, this.fanOut(events));
  }

  private fanOut(events: DomainEvent[]): PendingEvent[] {
    return events.flatMap((event) =>
      this.subscribers
        .filter((subscriber) => subscriber.eventTypes.includes(event.type))
        .map((subscriber) => ({ ...event, id: randomUUID(), subscriber: subscriber.name })),
    );
  }
}
