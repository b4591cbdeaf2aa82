import { setTimeout as sleep } from 'node:timers/promises';

export interface RightOfWayLimits {
  /** A key with this much under way gives way to those with less. */
  crowdSize: number;
  maxWaitMs: number;
  /** A key whose work has not moved for this long waits for something else, such as a lock. */
  stalledAfterMs: number;
}

interface UnderWay {
  count: number;
  /** When its first work began, or some last ended. */
  movedAtMs: number;
  /** Settles when the latest work has ended, well or badly. */
  latest: Promise<void>;
}

/**
 * Lets keys with little work under way go ahead of those with much. On one thread, each of their
 * round trips would otherwise wait behind a stretch of the crowd's work.
 */
export class RightOfWay {
  private readonly underWay = new Map<string, UnderWay>();

  constructor(private readonly limits: RightOfWayLimits) {}

  /** A key's work is taken to end in the order that it began. */
  track(key: string, work: Promise<unknown>): void {
    const end = (): void => {
      entry.movedAtMs = performance.now();
      if (--entry.count === 0) this.underWay.delete(key);
    };
    const latest = work.then(end, end);
    const entry = this.underWay.get(key) ?? { count: 0, movedAtMs: performance.now(), latest };
    entry.count++;
    entry.latest = latest;
    this.underWay.set(key, entry);
  }

  /** A crowd waits for what the others have under way now, and not for what they begin meanwhile. */
  async giveWay(key: string): Promise<void> {
    const { crowdSize, maxWaitMs, stalledAfterMs } = this.limits;
    if ((this.underWay.get(key)?.count ?? 0) < crowdSize) return;
    const sinceMs = performance.now() - stalledAfterMs;
    const others = [...this.underWay.values()].filter(
      ({ count, movedAtMs }) => count < crowdSize && movedAtMs > sinceMs,
    );
    if (others.length === 0) return;
    const ended = Promise.all(others.map(({ latest }) => latest));
    await Promise.race([ended, sleep(maxWaitMs, undefined, { ref: false })]);
  }
}
