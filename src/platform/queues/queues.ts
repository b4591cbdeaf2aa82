import { setTimeout as sleep } from 'node:timers/promises';
import type { BeforeApplicationShutdown } from '@nestjs/common';
import type { Settings } from '../config/settings.js';
import type { FieldCipher } from '../crypto/field-cipher.js';
import type { DatabaseAddress } from '../database/database-address.js';
import type { Log } from '../logging/log.js';
import { PostgresBackend } from './postgres-backend.js';
import type { JobHandler, JobSender, JobWorker, QueueBackend } from './queue-backend.js';
import { RedisBackend } from './redis-backend.js';

const CLOSE_TIMEOUT_MS = 5_000;

/** Opens a queue together with its worker, so that no job can lack a handler. */
export class Queues implements BeforeApplicationShutdown {
  private readonly workers: JobWorker[] = [];
  private readonly senders = new Map<string, JobSender<never>>();

  constructor(private readonly backend: QueueBackend) {}

  static async create(
    settings: Settings,
    address: DatabaseAddress,
    cipher: FieldCipher,
    log: Log,
  ): Promise<Queues> {
    if (!settings.redisUrl) return new Queues(await PostgresBackend.open(address, log));
    // Differs by database, so that installations can share a Redis.
    const installation = cipher.blindIndex('', { ownerId: 'installation', purpose: 'queues' });
    const prefix = `maigadi-${installation.slice(0, 12)}`;
    return new Queues(new RedisBackend(settings.redisUrl, prefix, log));
  }

  get isConnected(): boolean {
    return this.backend.isConnected;
  }

  open<Data>(name: string, handle: JobHandler<Data>, concurrency: number): JobSender<Data> {
    const sender = this.backend.openSender<Data>(name);
    this.senders.set(name, sender);
    this.workers.push(this.backend.startWorker(name, handle, concurrency));
    return sender;
  }

  /** Jobs waiting or running, in each queue that this process has opened. */
  async depths(): Promise<{ queue: string; jobs: number }[]> {
    if (!this.isConnected) return [];
    const counts = [...this.senders].map(async ([queue, sender]) => ({
      queue,
      jobs: await sender.getJobCountByTypes('waiting', 'active'),
    }));
    return Promise.all(counts);
  }

  /** A job that does not finish in time runs again later, from the outbox. */
  async beforeApplicationShutdown(): Promise<void> {
    const closed = Promise.allSettled([
      ...this.workers.map((worker) => worker.close(!this.isConnected)),
      ...[...this.senders.values()].map((sender) => sender.close()),
    ]);
    const deadline = sleep(CLOSE_TIMEOUT_MS, undefined, { ref: false });
    await Promise.race([closed, deadline]);
    await Promise.race([this.backend.close(), deadline]);
  }
}
