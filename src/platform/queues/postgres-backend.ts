import { createPostgresBackend, Queue, Worker } from 'bullmq';
import type { DatabaseAddress } from '../database/database-address.js';
import { PGLITE_POLL_SECONDS, PGLITE_POOL } from '../database/embedded/pglite-limits.js';
import type { Log } from '../logging/log.js';
import {
  JOB_OPTIONS,
  type JobHandler,
  type JobSender,
  type JobWorker,
  type QueueBackend,
} from './queue-backend.js';

const CONNECTIONS_PER_QUEUE = 2;

const createPollingBackend: typeof createPostgresBackend = (...args) =>
  Object.defineProperty(createPostgresBackend(...args), 'maximumBlockTimeout', {
    value: PGLITE_POLL_SECONDS,
  });

export class PostgresBackend implements QueueBackend {
  /** These queues are up whenever the database is. */
  readonly isConnected = true;
  private readonly connection: { connectionString: string; max: number };

  private constructor(
    private readonly address: DatabaseAddress,
    private readonly log: Log,
  ) {
    const max = address.isPglite ? PGLITE_POOL.max : CONNECTIONS_PER_QUEUE;
    this.connection = { connectionString: address.url, max };
  }

  /** Brings BullMQ's own tables up to date first. */
  static async open(address: DatabaseAddress, log: Log): Promise<PostgresBackend> {
    const backend = new PostgresBackend(address, log);
    const connection = { ...backend.connection, migrate: true };
    const migrator = new Queue('migrations', { connection }, createPostgresBackend);
    await migrator.on('error', backend.logError).waitUntilReady();
    await migrator.close();
    return backend;
  }

  openSender<Data>(queue: string): JobSender<Data> {
    const options = { connection: this.connection, defaultJobOptions: JOB_OPTIONS };
    return new Queue(queue, options, createPostgresBackend).on('error', this.logError);
  }

  startWorker<Data>(queue: string, handle: JobHandler<Data>, concurrency: number): JobWorker {
    const options = { connection: this.connection, concurrency };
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
    return Promise.resolve();
  }

  private readonly logError = (error: Error): void => this.log.warn('A queue failed', { error });
}
