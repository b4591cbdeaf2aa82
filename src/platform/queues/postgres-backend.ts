import { createPostgresBackend, Queue, Worker } from 'bullmq';
import pg from 'pg';
import type { DatabaseAddress } from '../database/database-address.js';
import { PGLITE_POLL_SECONDS } from '../database/embedded/pglite-limits.js';
import { withSessionSetting } from '../database/session-setting.js';
import type { Log } from '../logging/log.js';
import {
  JOB_OPTIONS,
  type JobHandler,
  type JobSender,
  type JobWorker,
  type QueueBackend,
} from './queue-backend.js';

/** For all queues together. Each worker also keeps one of its own, to listen on. */
const SHARED_CONNECTIONS = 3;
const SEARCH_PATH = 'search_path=bullmq';

const createPollingBackend: typeof createPostgresBackend = (...args) =>
  Object.defineProperty(createPostgresBackend(...args), 'maximumBlockTimeout', {
    value: PGLITE_POLL_SECONDS,
  });

export class PostgresBackend implements QueueBackend {
  /** These queues are up whenever the database is. */
  readonly isConnected = true;
  private readonly pool: pg.Pool;

  private constructor(
    private readonly address: DatabaseAddress,
    private readonly log: Log,
  ) {
    this.pool = new pg.Pool({
      ...withSessionSetting(address.url, SEARCH_PATH),
      max: SHARED_CONNECTIONS,
      keepAlive: true,
    });
    // Each queue and worker listens for the pool's errors.
    this.pool.setMaxListeners(0).on('error', this.logError);
  }

  /** Brings BullMQ's own tables up to date first. */
  static async open(address: DatabaseAddress, log: Log): Promise<PostgresBackend> {
    const backend = new PostgresBackend(address, log);
    const connection = { ...withSessionSetting(address.url, SEARCH_PATH), migrate: true };
    const migrator = new Queue('migrations', { connection }, createPostgresBackend);
    await migrator.on('error', backend.logError).waitUntilReady();
    await migrator.close();
    return backend;
  }

  openSender<Data>(queue: string): JobSender<Data> {
    const options = { connection: this.pool, defaultJobOptions: JOB_OPTIONS };
    return new Queue(queue, options, createPostgresBackend).on('error', this.logError);
  }

  startWorker<Data>(queue: string, handle: JobHandler<Data>, concurrency: number): JobWorker {
    this.pool.options.max++;
    const options = { connection: this.pool, concurrency };
    const worker = this.address.isPglite
      ? new Worker(
          queue,
          handle,
          { ...options, drainDelay: PGLITE_POLL_SECONDS },
          createPollingBackend,
        )
      : new Worker(queue, handle, options, createPostgresBackend);
    return worker.on('error', this.logError);
  }

  close(): Promise<void> {
    return this.pool.end();
  }

  private readonly logError = (error: Error): void => this.log.warn('A queue failed', { error });
}
