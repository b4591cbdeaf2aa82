import { sha256 } from '../../../../platform/crypto/tokens.js';
import { decimalsOf } from '../../../../platform/money/currencies.js';
import { Exact } from '../../../../platform/money/money.js';
import { SECOND_MS } from '../../../../platform/time/durations.js';
import { MAX_INVOLVED } from '../../history/stretch.js';
import type { Facts } from '../../facts.js';
import { windowName } from '../../history/metric.js';
import type { PastPayment } from '../../history/past-payment.js';
import { peakWindow } from '../../history/peak-window.js';
import { SlidingWindow } from '../../history/sliding-window.js';
import { type HistoryNeed, textOf } from '../../history/subjects.js';
import type { Timeline } from '../../history/timeline.js';
import type { Payment } from '../../payment.js';
import type { Aggregate, ValueCondition } from '../rule-definition.js';
import { BASE_AMOUNT, knownField } from '../rule-fields.js';
import { type BodyFilter, CARRIED_DECIMALS, essenceOf, groupOf } from './group.js';
import { REDUCERS } from './reducers.js';
import { Sampled, type Sampler, samplerOf } from './sampler.js';

/** How far back in a busy window to look for the payments that a hit names. */
const MAX_SEARCHED = 1_000;
const AVERAGE_DECIMALS = 8;
const FILTER_DIGEST_LENGTH = 12;

export interface Reading {
  /** Decimal text. */
  exact: string;
  /** The same, but for an average, which is rounded. */
  shown: string;
  /** The latest of the payments that it was taken over. */
  involved(): PastPayment[];
}

/** An aggregate, compiled. */
export class Figure {
  readonly need: HistoryNeed;
  readonly needsRate: boolean;
  /** As it is listed among a decision's facts. */
  private readonly name: string;
  private readonly isNumber: boolean;
  private readonly samplerIn: (baseCurrency: string) => Sampler;

  constructor(
    private readonly aggregate: Aggregate,
    bodyFilter: BodyFilter,
    baseAmountFilter: ValueCondition[],
  ) {
    const windowMs = aggregate.windowSeconds * SECOND_MS;
    this.need = { subject: groupOf(aggregate, bodyFilter), windowMs };
    this.needsRate = aggregate.field === BASE_AMOUNT || baseAmountFilter.length > 0;
    this.name = nameOf(aggregate);
    this.isNumber = aggregate.function !== 'count' && aggregate.function !== 'distinct';
    this.samplerIn = samplerOf(aggregate, baseAmountFilter);
  }

  /** Undefined if the payment is in no group, and for an average or a maximum of nothing. */
  read({ timeMs }: Payment, facts: Facts): Reading | undefined {
    const timeline = facts.timeline(this.need);
    if (!timeline) return undefined;
    const { windowMs } = this.need;
    const { baseCurrency } = facts.policy;
    const sample = this.samplerIn(baseCurrency);
    const window = this.windowOn(timeline, sample);
    const resultAt = (endMs: number): bigint | undefined => window.endingAt(endMs).reducer.result;
    const { endMs } =
      this.aggregate.function === 'average'
        ? { endMs: timeMs }
        : peakWindow(timeline, timeMs, windowMs, resultAt);

    const { reducer, withoutRate } = window.endingAt(endMs);
    if (reducer.result === undefined) return undefined;
    const whole = new Exact(`${reducer.result}e-${this.decimalsIn(baseCurrency)}`);
    const exact = reducer.divisor ? whole.dividedBy(reducer.divisor) : whole;
    const shown = (reducer.divisor ? exact.toDecimalPlaces(AVERAGE_DECIMALS) : exact).toFixed();
    facts.note(this.name, this.isNumber ? shown : Number(shown));
    if (this.needsRate && withoutRate > 0) facts.note(`${this.name}.partial`, true);

    const involved = (): PastPayment[] =>
      timeline
        .newest(endMs - windowMs, endMs, MAX_SEARCHED)
        .filter((past) => sample(past) !== undefined)
        .slice(0, MAX_INVOLVED);
    return { exact: exact.toFixed(), shown, involved };
  }

  /** For money: its currency or asset. */
  unit(payment: Payment, facts: Facts): string | undefined {
    const { field } = this.aggregate;
    if (!this.isNumber || field === undefined) return undefined;
    return textOf(knownField(field).unit?.(payment, facts), 'code');
  }

  private windowOn(timeline: Timeline, sample: Sampler): SlidingWindow<Sampled> {
    const start = (): Sampled => new Sampled(sample, new REDUCERS[this.aggregate.function]());
    return timeline.follower(
      this.name,
      () => new SlidingWindow(timeline, this.need.windowMs, start),
    );
  }

  private decimalsIn(baseCurrency: string): number {
    if (!this.isNumber) return 0;
    return this.aggregate.field === BASE_AMOUNT ? decimalsOf(baseCurrency) : CARRIED_DECIMALS;
  }
}

/** Such as `sum(amount).same(sender.account).10m`, with a digest of the filter if there is one. */
function nameOf(aggregate: Aggregate): string {
  const { field = '', groupBy, windowSeconds, filter = [] } = aggregate;
  const window = windowName(windowSeconds * SECOND_MS);
  const name = `${aggregate.function}(${field}).same(${groupBy}).${window}`;
  if (filter.length === 0) return name;
  const digest = sha256(JSON.stringify(essenceOf(filter)));
  return `${name}.where(${digest.slice(0, FILTER_DIGEST_LENGTH)})`;
}
