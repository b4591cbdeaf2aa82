import { setImmediate as nextTurn } from 'node:timers/promises';
import { ApiError } from '../http/api-error.js';

export interface BatchLimits {
  maxBatchSize: number;
  maxWaiting: number;
}

/** Gives each item's result, in the order of the items. An `Error` fails that item alone. */
export type BatchHandler<Item, Result> = (items: Item[]) => Promise<(Result | Error)[]>;

interface Waiter<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Handles one batch at a time, and a batch is whatever arrived while the last one ran. There is no
 * timer: a lone item starts at once, and batches grow with the load. An item's batch always starts
 * after the item arrived, so what it reads is never staler than a query of its own would be.
 */
export class Batcher<Item, Result> {
  private readonly waiting: Waiter<Item, Result>[] = [];
  private running = false;

  constructor(
    private readonly handle: BatchHandler<Item, Result>,
    private readonly limits: BatchLimits,
    private readonly onIdle?: () => void,
  ) {}

  submit(item: Item): Promise<Result> {
    if (this.waiting.length >= this.limits.maxWaiting) {
      const detail = 'Too many requests are waiting. Send this one again shortly.';
      return Promise.reject(ApiError.unavailable('overloaded', detail));
    }
    return new Promise((resolve, reject) => {
      this.waiting.push({ item, resolve, reject });
      if (!this.running) void this.drain();
    });
  }

  /** Those that wait, as far as they fit the next batch. */
  upNext(): Item[] {
    return this.waiting.slice(0, this.limits.maxBatchSize).map((waiter) => waiter.item);
  }

  private async drain(): Promise<void> {
    this.running = true;
    while (this.waiting.length > 0) {
      // Requests that are already on the sockets get to join, which spares a batch of one.
      await nextTurn();
      await this.run(this.waiting.splice(0, this.limits.maxBatchSize));
    }
    this.running = false;
    this.onIdle?.();
  }

  private async run(batch: Waiter<Item, Result>[]): Promise<void> {
    try {
      const results = await this.handle(batch.map((waiter) => waiter.item));
      batch.forEach((waiter, index) => {
        const result = results[index] as Result | Error;
        if (result instanceof Error) waiter.reject(result);
        else waiter.resolve(result);
      });
    } catch (error) {
      for (const waiter of batch) waiter.reject(error);
    }
  }
}
