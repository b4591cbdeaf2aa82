import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { SECOND_MS } from '../../platform/time/durations.js';

/** While payments are being decided, background work rests this many times as long as it works. */
const REST_RATIO = 3;
const MAX_REST_MS = 2 * SECOND_MS;
const RECENT_MS = 10 * SECOND_MS;
/** A payment this shortly before a step suggests that another is on its way. */
const STEADY_MS = 250;
/** Time enough to decide a payment that has the process to itself. */
const PASSING_MS = 15;

/** Tells background work when payments are waiting for answers, so that it gives way. */
@Injectable()
export class LiveTraffic {
  private lastSeenMs = -Infinity;
  private latestAnswer: Promise<unknown> = Promise.resolve();

  get isRecent(): boolean {
    return performance.now() - this.lastSeenMs < RECENT_MS;
  }

  notice(): void {
    this.lastSeenMs = performance.now();
  }

  track(answer: Promise<unknown>): void {
    this.latestAnswer = answer;
  }

  /** For work that someone waits for: it pauses only until the latest payment has its answer. */
  async letPass(): Promise<void> {
    const answered = Promise.allSettled([this.latestAnswer]);
    await Promise.race([answered, sleep(PASSING_MS, undefined, { ref: false })]);
  }

  /** Runs a short step, and then gives way. */
  async politely<T>(step: () => Promise<T>): Promise<T> {
    const startMs = performance.now();
    const result = await step();
    await this.giveWay(startMs);
    return result;
  }

  /** Rests if payments keep coming. The work began at `startMs`, by `performance.now()`. */
  async giveWay(startMs: number): Promise<void> {
    await nextTurn();
    if (this.lastSeenMs < startMs - STEADY_MS) return;
    await sleep(Math.min((performance.now() - startMs) * REST_RATIO, MAX_REST_MS));
  }
}
