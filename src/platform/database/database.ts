import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { Settings } from '../config/settings.js';
import { Log } from '../logging/log.js';
import { DatabaseAddress } from './database-address.js';
import { PGLITE_POOL } from './embedded/pglite-limits.js';
import { type Prisma, PrismaClient } from './generated/client.js';
import { PreparedStatements } from './prepared-statements.js';
import { withSessionSetting } from './session-setting.js';
import { SilenceWatch } from './silence-watch.js';
import { SqlSession } from './sql-session.js';
import type { Sql } from './sql.js';

export type PrismaTransaction = Prisma.TransactionClient;

const CONNECT_TIMEOUT_MS = 5_000;
/** The system's own default is two hours, for which a query would wait on a server that has gone. */
const KEEP_ALIVE_AFTER_MS = 10_000;
/** A new connection is slow at first, and the pool's own 10 seconds would keep making new ones. */
const IDLE_TIMEOUT_MS = 300_000;
const TRANSACTION_TIMEOUT_MS = 30_000;
const LONG_TRANSACTION_TIMEOUT_MS = 1_800_000;

// A plan made for one tenant takes a tenant that the statistics have not yet seen to have no rows,
// and then reads all of them, by any index, for each look-up. A generic plan assumes an average one.
const BEGIN = `
  BEGIN ISOLATION LEVEL READ COMMITTED;
  SET LOCAL plan_cache_mode = force_generic_plan`;
// An instance that freezes or loses its network must not hold a tenant's lock for good.
const BEGIN_BOUNDED = `${BEGIN};
  SET LOCAL idle_in_transaction_session_timeout = ${TRANSACTION_TIMEOUT_MS}`;

/** One pool, shared by Prisma and by hand-written SQL. */
@Injectable()
export class Database implements OnApplicationShutdown {
  readonly prisma: PrismaClient;
  private readonly pool: pg.Pool;
  private readonly begin: string;
  /** Not on PGlite, whose connections share one session and so its names. */
  private readonly prepared: PreparedStatements | undefined;
  /** Not on PGlite, where one long transaction silences every connection. */
  private readonly watch: SilenceWatch | undefined;

  constructor(address: DatabaseAddress, settings: Settings, log: Log) {
    const isInUse = (): boolean => this.pool.totalCount > this.pool.idleCount;
    this.watch = address.isPglite ? undefined : new SilenceWatch(address.url, isInUse, log);
    this.pool = new pg.Pool({
      // Prisma's adapter reads and writes times without their offset.
      ...withSessionSetting(address.url, 'TimeZone=UTC'),
      max: settings.databasePoolSize,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      idleTimeoutMillis: IDLE_TIMEOUT_MS,
      stream: this.watch?.openSocket,
      keepAlive: true,
      keepAliveInitialDelayMillis: KEEP_ALIVE_AFTER_MS,
      pipeline: true,
      ...(address.isPglite ? PGLITE_POOL : {}),
    });
    this.pool.on('error', (error) => log.warn('An idle database connection failed', { error }));
    // A connection that breaks while in use fails its query. Unheard, it would end the process.
    this.pool.on('connect', (client) => client.on('error', () => undefined));
    this.begin = address.isPglite ? BEGIN : BEGIN_BOUNDED;
    this.prepared = address.isPglite ? undefined : new PreparedStatements();
    this.prisma = new PrismaClient({
      adapter: new PrismaPg(this.pool),
      transactionOptions: { maxWait: TRANSACTION_TIMEOUT_MS, timeout: TRANSACTION_TIMEOUT_MS },
    });
  }

  get sql(): Sql {
    return this.pool;
  }

  /** Whether some work waits for a free connection. */
  get hasWaiters(): boolean {
    return this.pool.waitingCount > 0;
  }

  /** For a statement so frequent that planning it each time would show. */
  preparedQuery: Sql['query'] = (text, values) =>
    this.pool.query({ name: this.prepared?.nameOf(text), text, values });

  /** `work` must use only the handle it is given: the pool may have no second connection. */
  transaction<T>(work: (tx: PrismaTransaction) => Promise<T>): Promise<T> {
    return this.prisma.$transaction(work);
  }

  /** For an operator's bulk work, which holds no tenant's lock. */
  longTransaction<T>(work: (tx: PrismaTransaction) => Promise<T>): Promise<T> {
    return this.prisma.$transaction(work, { timeout: LONG_TRANSACTION_TIMEOUT_MS });
  }

  /**
   * As `transaction`, for hand-written SQL. Statements that `work` starts together share one round
   * trip. They still run in order, and each sees what the one before it waited for.
   */
  async sqlTransaction<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    const client = await this.pool.connect();
    const session = new SqlSession(client, this.prepared);
    const begin = this.prepared?.takeTurnToReplan(client)
      ? `${this.begin}; DISCARD PLANS`
      : this.begin;
    try {
      const [, result] = await Promise.all([session.query(begin), work(session)]);
      await session.commit();
      return result;
    } catch (error) {
      await session.rollBack();
      throw error;
    }
  }

  async onApplicationShutdown(): Promise<void> {
    await this.prisma.$disconnect();
    await this.pool.end();
    this.watch?.stop();
  }
}
