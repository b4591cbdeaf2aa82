import type { Sql } from '../../platform/database/sql.js';
import { DAY_MS } from '../../platform/time/durations.js';
import { remember } from '../../rules/engine/assess.js';
import type { History } from '../../rules/engine/facts.js';
import type { PastPayment } from '../../rules/engine/history/past-payment.js';
import { fieldOfKey, keysOf } from '../../rules/engine/history/subjects.js';
import { Timeline } from '../../rules/engine/history/timeline.js';
import type { Payment } from '../../rules/engine/payment.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import { readAccepted, readUpdated, type SequenceRange } from './history.repository.js';
import { type KeptPayments, NONE_KEPT } from './payment-slots.js';
import { paymentsOf, readEntries, type SpanEntries, type WantedSpan } from './read-spans.js';
import { toPastPayment } from './to-past-payment.js';

const MIN_SIZE_TO_TRIM = 64;

/** The timelines that one batch touches. They stay at hand even if the cache lets go of them. */
export class WorkingHistory implements History {
  readonly timelines = new Map<string, Timeline>();
  private earliestMs = Date.now();

  constructor(
    readonly organizationId: string,
    readonly ruleset: Ruleset,
    /** Marks this tenant's entries in the cache. */
    readonly generation = 0,
    private readonly findCached: (key: string) => Timeline | undefined = () => undefined,
    private readonly kept: KeptPayments = NONE_KEPT,
  ) {}

  get(key: string): Timeline | undefined {
    const atHand = this.timelines.get(key);
    if (atHand) return atHand;
    const cached = this.findCached(key);
    if (cached) this.timelines.set(key, cached);
    return cached;
  }

  keep(payment: PastPayment): PastPayment {
    return this.kept.keep(payment);
  }

  /** Brings the cached timelines up to date with what other instances have written. */
  async catchUp(sql: Sql, unseen: SequenceRange): Promise<void> {
    const { indexedFields, policy } = this.ruleset;
    const accepted = await readAccepted(sql, this.organizationId, unseen);
    const hasUpdates = accepted.length < unseen[1] - unseen[0];
    const updated = hasUpdates ? await readUpdated(sql, this.organizationId, unseen) : [];
    for (const stored of [...accepted, ...updated]) {
      const keys = keysOf(stored.payment, indexedFields);
      remember(this, keys, toPastPayment(stored, policy.baseCurrency));
    }
  }

  /** Brings to hand what memory holds of the timelines that these payments need. */
  gatherFor(payments: Payment[]): void {
    for (const payment of payments) {
      for (const { subject } of this.ruleset.needs) {
        const key = subject.keyOf(payment);
        if (key !== undefined) this.get(key);
      }
    }
  }

  /** Reads all that evaluating these payments needs and memory lacks. */
  async loadFor(sql: Sql, payments: Payment[]): Promise<void> {
    await this.fill(sql, await this.findMissing(sql, payments));
  }

  /** The first half of `loadFor`. It sends its query at once, and changes no timeline. */
  findMissing(sql: Sql, payments: Payment[]): Promise<SpanEntries[]> {
    this.earliestMs = Math.min(this.earliestMs, ...payments.map(({ timeMs }) => timeMs));
    return readEntries(sql, this.organizationId, this.missingSpans(payments));
  }

  async fill(sql: Sql, missing: SpanEntries[]): Promise<void> {
    const { organizationId, kept } = this;
    const { baseCurrency } = this.ruleset.policy;
    const found = await paymentsOf(sql, { organizationId, baseCurrency, kept }, missing);
    missing.forEach(({ span: { key, afterMs } }, index) => {
      const timeline = this.timelines.get(key) ?? new Timeline(afterMs);
      timeline.extendBack(afterMs, found[index] ?? []);
      this.timelines.set(key, timeline);
    });
  }

  /** Lets go of payments that no window reaches any more, once they are most of a timeline. */
  trim(): void {
    for (const [key, timeline] of this.timelines) {
      if (timeline.size < MIN_SIZE_TO_TRIM) continue;
      const untilMs = this.earliestMs - withSlack(this.longestWindowOn(fieldOfKey(key)));
      if (timeline.count(-Infinity, untilMs) > timeline.size / 2) timeline.forgetUntil(untilMs);
    }
  }

  private missingSpans(payments: Payment[]): WantedSpan[] {
    const spans = new Map<string, WantedSpan>();
    for (const payment of payments) {
      for (const { subject, windowMs } of this.ruleset.needs) {
        const key = subject.keyOf(payment);
        if (key === undefined) continue;
        const untilMs = this.get(key)?.knownAfterMs ?? Infinity;
        const coveredAfterMs = spans.get(key)?.afterMs ?? untilMs;
        if (coveredAfterMs <= payment.timeMs - windowMs) continue;
        const afterMs = payment.timeMs - withSlack(windowMs);
        const hasValues = subject.fields.some(({ carry }) => carry);
        spans.set(key, { key, afterMs, untilMs, hasValues });
      }
    }
    return [...spans.values()];
  }

  private longestWindowOn(field: string): number {
    const windows = this.ruleset.needs
      .filter(({ subject }) => subject.fields.some(({ path }) => path === field))
      .map(({ windowMs }) => windowMs);
    return Math.max(0, ...windows);
  }
}

/** Holding a little more than a window spares a query for each payment that arrives late. */
function withSlack(windowMs: number): number {
  return windowMs + Math.min(windowMs, DAY_MS);
}
