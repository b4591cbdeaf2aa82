import { Queue, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import type { Log } from '../logging/log.js';
import {
  JOB_OPTIONS,
  type JobHandler,
  type JobSender,
  type JobWorker,
  type QueueBackend,
} from './queue-backend.js';

const SEND_TIMEOUT_MS = 5_000;

export class RedisBackend implements QueueBackend {
  /** Fails fast while Redis is down: the outbox keeps the work. */
  private readonly sending: Redis;
  /** Waits for Redis to come back, as BullMQ requires of a worker. */
  private readonly working: Redis;

  constructor(
    url: string,
    private readonly prefix: string,
    private readonly log: Log,
  ) {
    this.sending = new Redis(url, { enableOfflineQueue: false, commandTimeout: SEND_TIMEOUT_MS });
    this.working = new Redis(url, { maxRetriesPerRequest: null });
    this.working.on('error', this.logQuietly);
    this.logOutages();
  }

  get isConnected(): boolean {
    return this.sending.status === 'ready';
  }

  openSender<Data>(queue: string): JobSender<Data> {
    const options = { connection: this.sending, prefix: this.prefix };
    const sender = new Queue(queue, { ...options, defaultJobOptions: JOB_OPTIONS });
    return sender.on('error', this.logQuietly);
  }

  startWorker<Data>(queue: string, handle: JobHandler<Data>, concurrency: number): JobWorker {
    const options = { connection: this.working, prefix: this.prefix, concurrency };
    return new Worker<Data>(queue, handle, options).on('error', this.logQuietly);
  }

  close(): Promise<void> {
    this.sending.disconnect();
    this.working.disconnect();
    return Promise.resolve();
  }

  /** Every connection fails on every retry during an outage, which is reported once. */
  private readonly logQuietly = (error: Error): void => {
    if (this.isConnected) this.log.warn('A queue failed', { error });
  };

  private logOutages(): void {
    let reported = false;
    this.sending.on('error', (error) => {
      if (!reported) this.log.warn('Redis cannot be reached. Background work waits.', { error });
      reported = true;
    });
    this.sending.on('ready', () => {
      if (reported) this.log.info('Redis is back');
      reported = false;
    });
  }
}
