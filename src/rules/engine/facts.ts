import { toDecimalText } from '../../platform/money/money.js';
import { AccountProfile, PROFILE_NEED } from './behavior/account-profile.js';
import { type UsualCeiling, usualCeiling } from './behavior/usual-ceiling.js';
import type { Conversion } from './conversion.js';
import type { ListMembership } from './custom/list-membership.js';
import type { CustomerIdentity } from './customer-identity.js';
import { isFirstTransfer } from './history/first-transfers.js';
import type { Metric } from './history/metric.js';
import type { PastPayment } from './history/past-payment.js';
import { peakWindow } from './history/peak-window.js';
import { byReceiver, bySender, fullest, type Gauge, Stretch } from './history/stretch.js';
import type { HistoryNeed, Subject } from './history/subjects.js';
import type { Selector } from './history/tally.js';
import { type Filter, NO_PAYMENTS, type Timeline } from './history/timeline.js';
import { type Hop, TRAIL_NEED, trailOf } from './history/trail.js';
import type { ListHit } from './list-hit.js';
import { isTransfer } from './payment-kinds.js';
import type { Payment } from './payment.js';
import type { Policy } from './policy.js';

export type FactValue = string | number | boolean;

/** Timelines in memory, which already hold the payment being evaluated. */
export interface History {
  get(key: string): Timeline | undefined;
  /** Hears of each payment and each change to one, and gives the copy that timelines are to hold. */
  keep?(payment: PastPayment): PastPayment;
}

/** What was found out about a payment beforehand, since evaluation itself does no I/O. */
export interface LookedUp {
  listHits: readonly ListHit[];
  identity?: CustomerIdentity;
  /** The organization's named lists as they stood when the payment was accepted. */
  lists?: ListMembership;
}

const DISTINCT = { senders: bySender, receivers: byReceiver };

const withoutRate: Selector = (past) => (past.baseAmountMinor === undefined ? 'none' : undefined);

/** What is known about one payment. Figures are worked out when asked for, and kept as evidence. */
export class Facts {
  /** Every figure that the evaluation used, by name. */
  readonly used: Record<string, FactValue> = {};
  readonly baseAmountMinor: bigint | undefined;
  private accountProfile?: AccountProfile;
  private hops?: Hop[];
  private firstTransfer?: boolean;
  private usualCeiling?: UsualCeiling | null;
  private readonly timelines = new Map<Subject, Timeline>();

  constructor(
    private readonly payment: Payment,
    conversion: Conversion | undefined,
    private readonly history: History,
    readonly policy: Policy,
    readonly lookedUp: LookedUp,
  ) {
    this.baseAmountMinor = conversion?.baseAmountMinor;
    if (conversion) this.note('baseAmount', this.inBaseCurrency(conversion.baseAmountMinor));
    if (lookedUp.identity) {
      this.note('identity.subjectId', lookedUp.identity.subjectId);
      this.note('identity.status', lookedUp.identity.status);
      this.note('identity.riskLevel', lookedUp.identity.riskLevel);
    }
    if (conversion?.basis) {
      this.note('fxRate', conversion.basis.rate);
      this.note('fxSource', conversion.basis.source);
    }
  }

  get profile(): AccountProfile {
    this.accountProfile ??= new AccountProfile(
      this.payment,
      this.baseAmountMinor,
      this.timeline(PROFILE_NEED) as Timeline,
    );
    return this.accountProfile;
  }

  /** Empty without a rate. */
  get trail(): Hop[] {
    const { payment, baseAmountMinor } = this;
    this.hops ??= baseAmountMinor
      ? trailOf(payment, baseAmountMinor, this.timeline(TRAIL_NEED) as Timeline)
      : [];
    return this.hops;
  }

  get isTransfer(): boolean {
    return isTransfer(this.payment);
  }

  get isFirstTransfer(): boolean {
    this.firstTransfer ??= isFirstTransfer(this.payment, (need) => this.timeline(need));
    return this.firstTransfer;
  }

  /** Undefined for an inbound payment, and with nothing to compare with. It needs `CEILING_NEEDS`. */
  get ceiling(): UsualCeiling | undefined {
    if (this.payment.isInbound) return undefined;
    if (this.usualCeiling === undefined) {
      this.usualCeiling = usualCeiling(this.payment, (need) => this.timeline(need)) ?? null;
    }
    return this.usualCeiling ?? undefined;
  }

  /** The window that ends with this payment. Empty without such a party. */
  trailing(need: HistoryNeed, filter?: Filter): Stretch {
    return new Stretch(this.filtered(need, filter), this.payment.timeMs, need.windowMs);
  }

  /** Of the windows that contain this payment, the one with most payments, or most by `gauge`. */
  fullest(need: HistoryNeed, filter?: Filter, gauge?: Gauge): Stretch {
    return fullest(this.filtered(need, filter), this.payment.timeMs, need.windowMs, gauge);
  }

  note<T extends FactValue>(name: string, value: T): T {
    this.used[name] = value;
    return value;
  }

  /** A count, or a sum as decimal text. Undefined without such a party, or a rate for a sum. */
  measure(metric: Metric): number | string | undefined {
    const timeline = this.timeline(metric);
    if (!timeline) return undefined;
    const { measure, windowMs } = metric;
    const { timeMs } = this.payment;
    if (measure === 'sum') {
      if (this.baseAmountMinor === undefined) return undefined;
      const sumTo = (endMs: number): bigint => timeline.sum(endMs - windowMs, endMs);
      const { value: sum } = peakWindow(timeline, timeMs, windowMs, sumTo);
      const isPartial = timeline.tally(withoutRate, windowMs, timeMs).distinct > 0;
      if (isPartial) this.note(`${metric.name}.partial`, true);
      return this.note(metric.name, this.inBaseCurrency(sum));
    }
    const { value: count } = peakWindow(timeline, timeMs, windowMs, (endMs) =>
      measure === 'count'
        ? timeline.count(endMs - windowMs, endMs)
        : timeline.tally(DISTINCT[measure], windowMs, endMs).distinct,
    );
    return this.note(metric.name, count);
  }

  /** For a metric that counts. Zero without such a party. */
  count(metric: Metric): number {
    return Number(this.measure(metric) ?? 0);
  }

  /** Reading more than was declared is a fault: the answer would depend on what is cached. */
  timeline({ subject, windowMs }: HistoryNeed): Timeline | undefined {
    let timeline = this.timelines.get(subject);
    if (!timeline) {
      const key = subject.keyOf(this.payment);
      if (key === undefined) return undefined;
      timeline = this.history.get(key);
      if (timeline) this.timelines.set(subject, timeline);
    }
    if (!timeline || timeline.knownAfterMs > this.payment.timeMs - windowMs) {
      throw new Error(`The history of ${subject.name} was read without being declared.`);
    }
    return timeline;
  }

  private filtered(need: HistoryNeed, filter: Filter | undefined): Timeline {
    const timeline = this.timeline(need) ?? NO_PAYMENTS;
    return filter ? timeline.only(filter) : timeline;
  }

  private inBaseCurrency(amountMinor: bigint): string {
    return toDecimalText(amountMinor, this.policy.baseCurrency);
  }
}
