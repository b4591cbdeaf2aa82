import type { PastPayment } from './past-payment.js';
import { peakWindow } from './peak-window.js';
import type { Selector } from './tally.js';
import type { Timeline } from './timeline.js';

export const MAX_INVOLVED = 12;
/** Or a payment that reaches a busy account weeks late would cost a window for each one since. */
const MAX_LATER_ENDS = 64;

export const bySender: Selector = (past) => past.senderAccount;
export const byReceiver: Selector = (past) => past.receiverAccount;

/** The payments of a timeline in one window, `(endMs - windowMs, endMs]`. */
export class Stretch {
  constructor(
    private readonly timeline: Timeline,
    private readonly endMs: number,
    private readonly windowMs: number,
  ) {}

  get count(): number {
    return this.timeline.count(this.endMs - this.windowMs, this.endMs);
  }

  get sumMinor(): bigint {
    return this.timeline.sum(this.endMs - this.windowMs, this.endMs);
  }

  distinct(select: Selector): number {
    return this.timeline.tally(select, this.windowMs, this.endMs).distinct;
  }

  /** Newest first. */
  latest(limit = MAX_INVOLVED): PastPayment[] {
    return this.timeline.newest(this.endMs - this.windowMs, this.endMs, limit);
  }

  /** The span that ends where this one starts. */
  before(spanMs: number): Stretch {
    return new Stretch(this.timeline, this.endMs - this.windowMs, spanMs);
  }
}

export type Gauge = (stretch: Stretch) => number | bigint;

export const byCount: Gauge = (stretch) => stretch.count;
export const bySum: Gauge = (stretch) => stretch.sumMinor;

/** Of the windows that contain `timeMs`, the first where `gauge` reads highest. */
export function fullest(
  timeline: Timeline,
  timeMs: number,
  windowMs: number,
  gauge: Gauge = byCount,
): Stretch {
  const endingAt = (endMs: number): Stretch => new Stretch(timeline, endMs, windowMs);
  if (timeline.count(timeMs, Infinity) === 0) return endingAt(timeMs);
  const read = (endMs: number): number | bigint => gauge(endingAt(endMs));
  return endingAt(peakWindow(timeline, timeMs, windowMs, read, MAX_LATER_ENDS).endMs);
}
