import { toDecimalText } from '../../../../platform/money/money.js';
import type { PastPayment } from '../../history/past-payment.js';
import type { Accumulator } from '../../history/sliding-window.js';
import { OPERATORS } from '../operators.js';
import type { Aggregate, ValueCondition } from '../rule-definition.js';
import { BASE_AMOUNT } from '../rule-fields.js';
import { unitsOf } from './group.js';
import type { Reducer, Sample } from './reducers.js';

/** What a payment of the group adds to the figure, if anything. */
export type Sampler = (payment: PastPayment) => Sample | undefined;

/**
 * A base amount depends on the rates of its day and can be corrected later, so a filter on it is
 * applied here, as the timeline is read, and not as payments are indexed.
 */
export function samplerOf(
  aggregate: Aggregate,
  baseAmountFilter: ValueCondition[],
): (baseCurrency: string) => Sampler {
  const sample = unfiltered(aggregate);
  const tests = baseAmountFilter.map(({ operator, value }) =>
    OPERATORS[operator].compile(value, 'decimal'),
  );
  if (tests.length === 0) return () => sample;
  return (baseCurrency) => (payment) => {
    if (payment.baseAmountMinor === undefined) return undefined;
    const baseAmount = toDecimalText(payment.baseAmountMinor, baseCurrency);
    return tests.every((test) => test(baseAmount)) ? sample(payment) : undefined;
  };
}

function unfiltered({ function: name, field }: Aggregate): Sampler {
  if (name === 'count') return () => 1n;
  if (name === 'distinct') return ({ value }) => value;
  if (field === BASE_AMOUNT) return ({ baseAmountMinor }) => baseAmountMinor;
  return ({ value }) => {
    const units = value === undefined ? undefined : unitsOf(value);
    // Like a refund, a negative value must not hide what was paid.
    return name === 'sum' && units !== undefined && units < 0n ? undefined : units;
  };
}

/** Feeds a reducer from the payments of a window. */
export class Sampled implements Accumulator {
  withoutRate = 0;

  constructor(
    private readonly sample: Sampler,
    readonly reducer: Reducer,
  ) {}

  change(payment: PastPayment, by: 1 | -1): void {
    if (payment.baseAmountMinor === undefined) this.withoutRate += by;
    const sample = this.sample(payment);
    if (sample !== undefined) this.reducer.change(sample, by);
  }
}
