import { DAY_MS } from '../../platform/time/durations.js';
import type { History } from '../../rules/engine/facts.js';
import type { PastPayment } from '../../rules/engine/history/past-payment.js';
import type { HistoryNeed } from '../../rules/engine/history/subjects.js';
import { Timeline } from '../../rules/engine/history/timeline.js';
import type { Payment } from '../../rules/engine/payment.js';
import type { Span } from '../../transactions/history/history.repository.js';

/** What an empty timeline costs, in payments. */
const TIMELINE_OVERHEAD = 3;

/** Gives each span's payments as they were known at the point that the replay has reached. */
export type SpanReader = (spans: Span[]) => Promise<PastPayment[][]>;

/** Timelines as of one point in the order of acceptance. Any of them can be read again. */
export class ReplayHistory implements History {
  private readonly timelines = new Map<string, Timeline>();
  /** What one step needs must be held whatever its size, so the bound is on the growth after it. */
  private sizeAfterFirstLoad: number | undefined;

  constructor(
    private readonly needs: readonly HistoryNeed[],
    private readonly maxGrowth: number,
  ) {}

  get(key: string): Timeline | undefined {
    return this.timelines.get(key);
  }

  async loadFor(payments: Payment[], read: SpanReader): Promise<void> {
    const spans = this.missingSpans(payments);
    if (spans.length === 0) return;
    const found = await read(spans);
    for (const [index, { key, afterMs }] of spans.entries()) {
      if (!this.timelines.has(key)) this.timelines.set(key, new Timeline(afterMs));
      this.timelines.get(key)?.extendBack(afterMs, found[index] ?? []);
    }
    this.sizeAfterFirstLoad ??= this.size();
  }

  forgetIfFull(): void {
    if (this.size() - (this.sizeAfterFirstLoad ?? 0) <= this.maxGrowth) return;
    this.timelines.clear();
    this.sizeAfterFirstLoad = undefined;
  }

  private missingSpans(payments: Payment[]): Span[] {
    const neededAfterMs = new Map<string, number>();
    for (const { subject, windowMs } of this.needs) {
      for (const payment of payments) {
        const key = subject.keyOf(payment);
        if (key === undefined) continue;
        const afterMs = payment.timeMs - windowMs;
        if (afterMs < (neededAfterMs.get(key) ?? this.knownAfterMs(key))) {
          neededAfterMs.set(key, afterMs);
        }
      }
    }
    // Reading a little further back spares a query for each payment that arrived late.
    const slackMs = Math.min(DAY_MS, ...this.needs.map(({ windowMs }) => windowMs));
    return [...neededAfterMs].map(([key, afterMs]) => ({
      key,
      afterMs: afterMs - slackMs,
      untilMs: this.knownAfterMs(key),
    }));
  }

  private knownAfterMs(key: string): number {
    return this.timelines.get(key)?.knownAfterMs ?? Infinity;
  }

  private size(): number {
    let size = 0;
    for (const timeline of this.timelines.values()) size += timeline.size + TIMELINE_OVERHEAD;
    return size;
  }
}
