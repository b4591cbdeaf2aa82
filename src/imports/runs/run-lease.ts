import type { Database } from '../../platform/database/database.js';
import type { ImportRun, Prisma } from '../../platform/database/generated/client.js';
import type { Sql } from '../../platform/database/sql.js';
import { SECOND_MS } from '../../platform/time/durations.js';
import type { Checkpoint } from './order/row-merger.js';

/** A run whose worker has been silent this long goes to another. */
const LEASE_MS = 10 * SECOND_MS;
const RENEW_MS = 2 * SECOND_MS;
const CLAIMED_AT_ONCE = 10;

/** All that a job carries. */
export interface RunJob {
  organizationId: string;
  id: string;
  leaseId: string;
}

export type RowProgress = Pick<
  ImportRun,
  'validRows' | 'duplicateRows' | 'conflictingRows' | 'flaggedRows'
>;

/** The run was canceled or went to another worker, or this instance is stopping. */
export class LeaseEnded extends Error {}

const IS_HELD = 'organization_id = $1 AND id = $2 AND lease_id = $3';

// An organization's runs go one at a time, oldest first, so that files keep their order too.
const CLAIM = `
  WITH due AS MATERIALIZED (
    SELECT organization_id, id FROM import_runs AS run
    WHERE due_at <= now() AND NOT EXISTS (
      SELECT FROM import_runs AS older
      WHERE older.organization_id = run.organization_id AND older.due_at IS NOT NULL
        AND (older.created_at, older.id) < (run.created_at, run.id))
    ORDER BY due_at LIMIT ${CLAIMED_AT_ONCE} FOR UPDATE SKIP LOCKED
  )
  UPDATE import_runs SET lease_id = gen_random_uuid(), due_at = now() + interval '${LEASE_MS} ms'
  WHERE (organization_id, id) IN (SELECT * FROM due)
  RETURNING organization_id AS "organizationId", id, lease_id AS "leaseId"`;

const EXTENDED = `due_at = clock_timestamp() + interval '${LEASE_MS} ms'`;

const RENEW = `UPDATE import_runs SET ${EXTENDED} WHERE ${IS_HELD} RETURNING id`;

const HOLD = `SELECT FROM import_runs WHERE ${IS_HELD} FOR NO KEY UPDATE`;

const RELEASE = `UPDATE import_runs SET lease_id = NULL, due_at = now() WHERE ${IS_HELD}`;

const SAVE_CHECKPOINT = `
  UPDATE import_runs
  SET checkpoint = $4, valid_rows = valid_rows + $5, duplicate_rows = duplicate_rows + $6,
      conflicting_rows = conflicting_rows + $7, flagged_rows = flagged_rows + $8, ${EXTENDED}
  WHERE ${IS_HELD} RETURNING id`;

export async function claimDueRuns(sql: Sql): Promise<RunJob[]> {
  return (await sql.query<RunJob>(CLAIM)).rows;
}

/** One worker's right to write to a run. Every write names it, so a stale worker changes nothing. */
export class RunLease {
  private readonly key: string[];
  private readonly renewal = setInterval(() => void this.renew(), RENEW_MS);
  private isLost = false;
  private isInBatch = false;

  constructor(
    private readonly database: Database,
    readonly job: RunJob,
    private readonly stopping: AbortSignal,
  ) {
    this.key = [job.organizationId, job.id, job.leaseId];
  }

  throwIfEnded(): void {
    if (this.isLost || this.stopping.aborted) throw new LeaseEnded();
  }

  async update(
    data: Prisma.ImportRunUpdateManyMutationInput,
    tx: Prisma.TransactionClient = this.database.prisma,
  ): Promise<ImportRun> {
    const [run] = await tx.importRun.updateManyAndReturn({ where: this.job, data });
    if (!run) throw new LeaseEnded();
    return run;
  }

  /** Keeps the lease from ending until the transaction does. */
  async hold(sql: Sql): Promise<void> {
    const { rows } = await sql.query(HOLD, this.key);
    if (rows.length === 0) throw new LeaseEnded();
    this.isInBatch = true;
  }

  /** For the commit that stores the rows' decisions. */
  async saveCheckpoint(sql: Sql, checkpoint: Checkpoint, added: RowProgress): Promise<void> {
    const counts = [added.validRows, added.duplicateRows, added.conflictingRows, added.flaggedRows];
    const { rows } = await sql.query(SAVE_CHECKPOINT, [
      ...this.key,
      JSON.stringify(checkpoint),
      ...counts,
    ]);
    this.isInBatch = false;
    if (rows.length === 0) throw new LeaseEnded();
  }

  /** A run that has not ended falls due at once. */
  async release(): Promise<void> {
    clearInterval(this.renewal);
    await this.database.sql.query(RELEASE, this.key);
  }

  private async renew(): Promise<void> {
    // It would only tie up a connection waiting for the batch's lock, and the checkpoint renews.
    if (this.isInBatch) return;
    // While the database is away the lease runs out, which the next write finds.
    const renewed = await this.database.sql.query(RENEW, this.key).catch(() => undefined);
    if (renewed?.rows.length === 0) this.isLost = true;
  }
}
