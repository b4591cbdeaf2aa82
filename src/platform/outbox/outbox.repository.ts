import { Injectable } from '@nestjs/common';
import { Database, type PrismaTransaction } from '../database/database.js';
import { sqlOf } from '../database/sql.js';
import type { DeliveredEvent } from './outbox.js';

export type StoredEvent = DeliveredEvent & { attempts: number };

interface Backlog {
  subscriber: string;
  events: number;
  lagSeconds: number;
}

@Injectable()
export class OutboxRepository {
  constructor(private readonly database: Database) {}

  /** One query for all of them, since most have nothing most of the time. */
  async whoHasDue(subscribers: string[]): Promise<string[]> {
    const { rows } = await this.database.sql.query<{ name: string }>(
      `SELECT name FROM unnest($1::text[]) AS name
       WHERE (SELECT min(next_attempt_at) FROM outbox_events WHERE subscriber = name) <= now()`,
      [subscribers],
    );
    return rows.map(({ name }) => name);
  }

  /**
   * Takes due events by moving their next attempt ahead. If the job is then lost, with Redis or
   * with its process, they fall due again. A cursor would miss commits that land out of order.
   */
  async claim(subscriber: string, limit: number, leaseMs: number): Promise<string[]> {
    const { rows } = await this.database.sql.query<{ id: string }>(
      `WITH due AS MATERIALIZED (
         SELECT id FROM outbox_events
         WHERE subscriber = $1 AND next_attempt_at <= now()
         ORDER BY next_attempt_at LIMIT $2
         FOR UPDATE SKIP LOCKED
       )
       UPDATE outbox_events SET next_attempt_at = now() + $3 * interval '1 millisecond'
       WHERE id IN (SELECT id FROM due) RETURNING id`,
      [subscriber, limit, leaseMs],
    );
    return rows.map((row) => row.id);
  }

  /** Leaves out the events that another job has already handled. */
  async read(ids: string[]): Promise<StoredEvent[]> {
    const { rows } = await this.database.sql.query<StoredEvent>(
      `SELECT id, organization_id AS "organizationId", type, payload, attempts
       FROM outbox_events WHERE id = ANY($1::uuid[]) ORDER BY created_at`,
      [ids],
    );
    return rows;
  }

  async remove(ids: string[]): Promise<void> {
    await this.database.sql.query('DELETE FROM outbox_events WHERE id = ANY($1::uuid[])', [ids]);
  }

  /** Removes events in the transaction that handles them. Any that are gone already are left out. */
  consume(
    events: StoredEvent[],
    handle: (tx: PrismaTransaction, events: StoredEvent[]) => Promise<void>,
  ): Promise<void> {
    return this.database.transaction(async (tx) => {
      const { rows } = await sqlOf(tx).query<{ id: string }>(
        'DELETE FROM outbox_events WHERE id = ANY($1::uuid[]) RETURNING id::text',
        [events.map(({ id }) => id)],
      );
      const removed = new Set(rows.map(({ id }) => id));
      const unhandled = events.filter(({ id }) => removed.has(id));
      if (unhandled.length > 0) await handle(tx, unhandled);
    });
  }

  /** What each of these subscribers has yet to handle. */
  async backlogs(subscribers: string[]): Promise<Backlog[]> {
    const { rows } = await this.database.sql.query<Backlog>(
      `SELECT subscriber, count(id)::int AS events,
              coalesce(extract(epoch FROM now() - min(created_at)), 0)::float8 AS "lagSeconds"
       FROM unnest($1::text[]) AS subscriber LEFT JOIN outbox_events USING (subscriber)
       GROUP BY subscriber`,
      [subscribers],
    );
    return rows;
  }

  async recordFailure(id: string, reason: string, retryInMs: number): Promise<void> {
    await this.database.sql.query(
      `UPDATE outbox_events
       SET attempts = attempts + 1, last_error = $2,
           next_attempt_at = now() + $3 * interval '1 millisecond'
       WHERE id = $1`,
      // Postgres refuses a NUL, and the job would then end before its other events.
      [id, reason.replaceAll('\0', ''), retryInMs],
    );
  }
}
