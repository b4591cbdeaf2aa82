import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Log } from '../logging/log.js';

const MIN_PAUSE_AFTER_FAILURE_MS = 2_000;

interface Task {
  name: string;
  pauseMs: number;
  /** Looks after this process's own state, so it runs even where the workers do not. */
  isUpkeep?: boolean;
  run(): Promise<unknown>;
}

/** Repeats small tasks on every instance with workers, so each must be safe beside itself. */
@Injectable()
export class Scheduler implements OnModuleDestroy {
  private readonly tasks: Task[] = [];
  private readonly stopping = new AbortController();
  private loops: Promise<void>[] = [];

  constructor(private readonly log: Log) {}

  /** Takes effect at `start`, which a one-off command never calls. */
  every(pauseMs: number, name: string, run: () => Promise<unknown>): void {
    this.tasks.push({ name, pauseMs, run });
  }

  /** As `every`, in API processes too. */
  everywhere(pauseMs: number, name: string, run: () => Promise<unknown>): void {
    this.tasks.push({ name, pauseMs, run, isUpkeep: true });
  }

  /** As `every`, over a list of items. One that fails does not keep the others waiting. */
  forEach<Item>(
    pauseMs: number,
    name: string,
    sweep: { find(): Promise<Item[]>; handle(item: Item, stopping: AbortSignal): Promise<unknown> },
  ): void {
    this.every(pauseMs, name, async () => {
      for (const item of await sweep.find()) {
        if (this.stopping.signal.aborted) return;
        await sweep
          .handle(item, this.stopping.signal)
          .catch((error: unknown) =>
            this.log.warn('A background task failed', { task: name, error }),
          );
      }
    });
  }

  start({ hasWorkers }: { hasWorkers: boolean }): void {
    setMaxListeners(0, this.stopping.signal);
    const tasks = this.tasks.filter(({ isUpkeep }) => hasWorkers || isUpkeep);
    this.loops = tasks.map((task) => this.repeat(task));
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.loops);
  }

  private async repeat(task: Task): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      let pauseMs = task.pauseMs;
      try {
        await task.run();
      } catch (error) {
        this.log.warn('A background task failed', { task: task.name, error });
        pauseMs = Math.max(pauseMs, MIN_PAUSE_AFTER_FAILURE_MS);
      }
      await sleep(pauseMs, undefined, { signal }).catch(() => undefined);
    }
  }
}
