import { Injectable } from '@nestjs/common';
import { Log } from '../logging/log.js';
import { reasonOf } from '../operator-error.js';
import type { JobSender } from '../queues/queue-backend.js';
import { Queues } from '../queues/queues.js';
import { Scheduler } from '../scheduler/scheduler.js';
import { HOUR_MS, SECOND_MS } from '../time/durations.js';
import { type AnySubscriber, type BatchSubscriber, Outbox, type Subscriber } from './outbox.js';
import { OutboxRepository, type StoredEvent } from './outbox.repository.js';

const POLL_MS = 250;
/** A job costs much the same however few events it has, so a steady trickle is left to gather. */
const TRICKLE = { afterPolls: 8, relayedEveryPolls: 4 };
const LEASE_MS = 30 * SECOND_MS;
const MAX_JOBS_PER_POLL = 20;
const WORKER_CONCURRENCY = 4;
const MAX_RETRY_MS = HOUR_MS;

interface Route {
  subscriber: AnySubscriber;
  queue: JobSender<string[]>;
  /** Polls in a row that found some events, but too few to fill a job. */
  tricklePolls: number;
}

/** Moves events from the outbox to their subscribers, through a queue for each. */
@Injectable()
export class OutboxRelay {
  constructor(
    private readonly outbox: Outbox,
    private readonly events: OutboxRepository,
    private readonly queues: Queues,
    private readonly scheduler: Scheduler,
    private readonly log: Log,
  ) {}

  start(): void {
    const routes = this.outbox.subscribers.map((subscriber) => this.openRoute(subscriber));
    this.scheduler.forEach(POLL_MS, 'relay events', {
      find: () => this.withDueEvents(routes),
      handle: (route) => this.relay(route),
    });
  }

  private openRoute(subscriber: AnySubscriber): Route {
    const queue = this.queues.open<string[]>(
      subscriber.name,
      ({ data: ids }) =>
        'handleBatch' in subscriber
          ? this.deliverInBatches(subscriber, ids)
          : this.deliver(subscriber, ids),
      WORKER_CONCURRENCY,
    );
    return { subscriber, queue, tricklePolls: 0 };
  }

  private async withDueEvents(routes: Route[]): Promise<Route[]> {
    const due = await this.events.whoHasDue(routes.map(({ subscriber }) => subscriber.name));
    for (const route of routes) {
      route.tricklePolls = due.includes(route.subscriber.name) ? route.tricklePolls + 1 : 0;
    }
    return routes.filter(hasTurn);
  }

  private async relay(route: Route): Promise<void> {
    const { subscriber, queue } = route;
    for (let jobs = 0; jobs < MAX_JOBS_PER_POLL && this.queues.isConnected; jobs++) {
      const ids = await this.events.claim(subscriber.name, subscriber.eventsPerJob, LEASE_MS);
      if (ids.length > 0) await queue.add('events', ids);
      if (ids.length < subscriber.eventsPerJob) return;
      route.tricklePolls = 0;
    }
  }

  private async deliver(subscriber: Subscriber, ids: string[]): Promise<void> {
    const handled: string[] = [];
    for (const event of await this.events.read(ids)) {
      try {
        await subscriber.handle(event);
        handled.push(event.id);
      } catch (error) {
        await this.retryLater(subscriber, event, error);
      }
    }
    await this.events.remove(handled);
  }

  private async deliverInBatches(subscriber: BatchSubscriber, ids: string[]): Promise<void> {
    const events = await this.events.read(ids);
    for (const organizationId of new Set(events.map((event) => event.organizationId))) {
      const batch = events.filter((event) => event.organizationId === organizationId);
      await this.deliverBatch(subscriber, organizationId, batch);
    }
  }

  /** A batch that fails is tried singly, so that one event cannot hold up the rest. */
  private async deliverBatch(
    subscriber: BatchSubscriber,
    organizationId: string | null,
    batch: StoredEvent[],
  ): Promise<void> {
    try {
      if (!organizationId) throw new Error('The event needs an organization.');
      await this.events.consume(batch, (tx, events) =>
        subscriber.handleBatch(tx, organizationId, events),
      );
    } catch (error) {
      for (const event of batch) {
        if (batch.length === 1) await this.retryLater(subscriber, event, error);
        else await this.deliverBatch(subscriber, organizationId, [event]);
      }
    }
  }

  /** Never gives up. The wait doubles, with jitter so that failures do not return together. */
  private async retryLater(
    subscriber: AnySubscriber,
    event: StoredEvent,
    error: unknown,
  ): Promise<void> {
    const ceilingMs = Math.min(SECOND_MS * 2 ** event.attempts, MAX_RETRY_MS);
    const retryInMs = Math.round(ceilingMs * (0.5 + Math.random() / 2));
    const fields = { subscriber: subscriber.name, eventId: event.id, retryInMs, error };
    this.log.warn('An event could not be handled', fields);
    await this.events.recordFailure(event.id, reasonOf(error), retryInMs);
  }
}

function hasTurn({ tricklePolls }: Route): boolean {
  if (tricklePolls <= TRICKLE.afterPolls) return tricklePolls > 0;
  return tricklePolls % TRICKLE.relayedEveryPolls === 0;
}
