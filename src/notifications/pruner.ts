import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Database } from '../platform/database/database.js';
import { Scheduler } from '../platform/scheduler/scheduler.js';
import { DAY_MS, HOUR_MS } from '../platform/time/durations.js';

const KEEP_MS = 90 * DAY_MS;
const ROWS_PER_STATEMENT = 5_000;

const AGE_COLUMNS = {
  notifications: 'created_at',
  notification_deliveries: 'created_at',
  integration_failures: 'reported_at',
};

/** Removes old rows, a few at a time, so that no statement runs for long. */
@Injectable()
export class Pruner implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly scheduler: Scheduler,
  ) {}

  onModuleInit(): void {
    this.scheduler.forEach(HOUR_MS, 'prune notifications', {
      find: () => Promise.resolve(Object.entries(AGE_COLUMNS)),
      handle: ([table, column], stopping) => this.prune(table, column, stopping),
    });
  }

  private async prune(table: string, column: string, stopping: AbortSignal): Promise<void> {
    while (!stopping.aborted) {
      const { rows } = await this.database.sql.query(
        `DELETE FROM ${table}
         WHERE ctid = ANY(ARRAY(SELECT ctid FROM ${table} WHERE ${column} < $1 LIMIT $2)) RETURNING 1`,
        [new Date(Date.now() - KEEP_MS), ROWS_PER_STATEMENT],
      );
      if (rows.length < ROWS_PER_STATEMENT) return;
    }
  }
}
