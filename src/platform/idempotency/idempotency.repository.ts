import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Database } from '../database/database.js';
import { BulkInsert, type Sql } from '../database/sql.js';
import { Scheduler } from '../scheduler/scheduler.js';
import { HOUR_MS, MINUTE_MS } from '../time/durations.js';

const RETENTION_MS = 48 * HOUR_MS;

export interface IdempotencyRecord {
  scope: string;
  key: string;
  /** A digest of the request, which tells a repeat from a misused key. */
  fingerprint: string;
  outcome: string;
}

const insertRecords = new BulkInsert<IdempotencyRecord>('idempotency_records', [
  ['scope', 'text', (record) => record.scope],
  ['key', 'text', (record) => record.key],
  ['fingerprint', 'text', (record) => record.fingerprint],
  ['outcome', 'text', (record) => record.outcome],
]);

/** A record is written in the commit that does the work, so a refused request leaves none. */
@Injectable()
export class IdempotencyRepository implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly scheduler: Scheduler,
  ) {}

  onModuleInit(): void {
    this.scheduler.every(10 * MINUTE_MS, 'forget old idempotency keys', () => this.forgetOld());
  }

  async find(
    sql: Sql,
    organizationId: string,
    wanted: { scope: string; key: string }[],
  ): Promise<IdempotencyRecord[]> {
    // LIMIT keeps this one index probe a key, however stale the planner's statistics are.
    const { rows } = await sql.query<IdempotencyRecord>(
      `SELECT found.* FROM unnest($2::text[], $3::text[]) AS wanted (scope, key),
       LATERAL (
         SELECT scope, key, fingerprint, outcome FROM idempotency_records
         WHERE organization_id = $1 AND scope = wanted.scope AND key = wanted.key LIMIT 1
       ) AS found`,
      [organizationId, wanted.map(({ scope }) => scope), wanted.map(({ key }) => key)],
    );
    return rows;
  }

  insert(sql: Sql, organizationId: string, records: IdempotencyRecord[]): Promise<void> {
    return insertRecords.run(sql, organizationId, records);
  }

  private async forgetOld(): Promise<void> {
    const where = { createdAt: { lt: new Date(Date.now() - RETENTION_MS) } };
    await this.database.prisma.idempotencyRecord.deleteMany({ where });
  }
}
