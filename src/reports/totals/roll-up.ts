import { Injectable, type OnModuleInit } from '@nestjs/common';
import { readSequence } from '../../orgs/tenant-sequence.js';
import { Database } from '../../platform/database/database.js';
import type { Sql } from '../../platform/database/sql.js';
import { Scheduler } from '../../platform/scheduler/scheduler.js';
import { SECOND_MS } from '../../platform/time/durations.js';
import { DIMENSIONS, MEASURES, uncounted } from './totals-sql.js';

const PAUSE_MS = 2 * SECOND_MS;
const PAYMENTS_PER_STEP = 10_000;
/** A tenant with a long history to count must not keep the others waiting. */
const STEPS_PER_TURN = 20;

const FIND_BEHIND = `
  SELECT organization_id AS id
  FROM tenant_sequences LEFT JOIN report_cursors USING (organization_id)
  WHERE last_sequence > coalesce(counted_through, 0)
  UNION SELECT organization_id FROM report_corrections`;

const START_CURSOR = 'INSERT INTO report_cursors VALUES ($1, 0) ON CONFLICT DO NOTHING';

const LOCK_CURSOR = `
  SELECT counted_through::float8 AS through FROM report_cursors
  WHERE organization_id = $1 FOR UPDATE SKIP LOCKED`;

// One statement, so that the payments and their corrections are seen as of one moment.
const COUNT = `
  WITH taken AS (
    DELETE FROM report_corrections WHERE organization_id = $1 AND sequence <= $3 RETURNING *
  ), moved AS (
    UPDATE report_cursors SET counted_through = $3 WHERE organization_id = $1
  )
  INSERT INTO report_totals AS total (organization_id, ${DIMENSIONS}, ${MEASURES})
  SELECT $1, ${DIMENSIONS}, sum(payments), sum(amount_minor), sum(converted_minor)
  FROM (${uncounted('$2', '$3', 'taken')}) AS uncounted
  GROUP BY ${DIMENSIONS}
  ON CONFLICT (organization_id, ${DIMENSIONS}) DO UPDATE
  SET payments = total.payments + excluded.payments,
      amount_minor = total.amount_minor + excluded.amount_minor,
      converted_minor = total.converted_minor + excluded.converted_minor`;

/**
 * Adds new payments to `report_totals`, behind the decision path and without its lock. A report is
 * exact however far behind this is, and only slower.
 */
@Injectable()
export class RollUp implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly scheduler: Scheduler,
  ) {}

  onModuleInit(): void {
    this.scheduler.forEach(PAUSE_MS, 'roll up report totals', {
      find: async () => (await this.database.sql.query<{ id: string }>(FIND_BEHIND)).rows,
      handle: ({ id }, stopping) => this.takeTurn(id, stopping),
    });
  }

  private async takeTurn(organizationId: string, stopping: AbortSignal): Promise<void> {
    await this.database.sql.query(START_CURSOR, [organizationId]);
    for (let steps = 0; steps < STEPS_PER_TURN && !stopping.aborted; steps++) {
      const hasMore = await this.database.sqlTransaction((sql) => step(sql, organizationId));
      if (!hasMore) return;
    }
  }
}

/** Whether there is more to count. Not for this instance, if another is at it. */
async function step(sql: Sql, organizationId: string): Promise<boolean> {
  const [cursor] = (await sql.query<{ through: number }>(LOCK_CURSOR, [organizationId])).rows;
  if (!cursor) return false;
  // Numbers are taken in commit order, so every payment up to the last one can be seen.
  const { lastSequence } = await readSequence(sql, organizationId);
  const upTo = Math.min(lastSequence, cursor.through + PAYMENTS_PER_STEP);
  await sql.query(COUNT, [organizationId, cursor.through, upTo]);
  return upTo < lastSequence;
}
