import type { AggregateFunction } from '../rule-definition.js';
import { MaxHeap } from './max-heap.js';

/** Whole units of a number, or the text of a value that is only told from others. */
export type Sample = bigint | string;

/** A figure over samples that come and go, in any order. */
export interface Reducer {
  change(sample: Sample, by: 1 | -1): void;
  /** For an average, the sum. Undefined where the figure of no samples means nothing. */
  readonly result: bigint | undefined;
  /** What the result is yet to be divided by. */
  readonly divisor?: number;
}

class Count implements Reducer {
  result = 0n;

  change(_sample: Sample, by: 1 | -1): void {
    this.result += BigInt(by);
  }
}

class Sum implements Reducer {
  result = 0n;

  change(sample: bigint, by: 1 | -1): void {
    this.result += by > 0 ? sample : -sample;
  }
}

class Average implements Reducer {
  divisor = 0;
  private readonly sum = new Sum();

  get result(): bigint | undefined {
    return this.divisor > 0 ? this.sum.result : undefined;
  }

  change(sample: bigint, by: 1 | -1): void {
    this.sum.change(sample, by);
    this.divisor += by;
  }
}

/** Counts one occurrence more or less, and says how many there are now. */
function recount<T>(counts: Map<T, number>, sample: T, by: 1 | -1): number {
  const count = (counts.get(sample) ?? 0) + by;
  if (count === 0) counts.delete(sample);
  else counts.set(sample, count);
  return count;
}

class Distinct implements Reducer {
  private readonly counts = new Map<Sample, number>();

  get result(): bigint {
    return BigInt(this.counts.size);
  }

  change(sample: Sample, by: 1 | -1): void {
    recount(this.counts, sample, by);
  }
}

/** A value that has left stays in the heap until it comes to the top, or such values are most. */
class Maximum implements Reducer {
  // Keyed by text: a map hashes only the low bits of a bigint, and scaled values share those.
  private readonly counts = new Map<string, number>();
  private heap = new MaxHeap();

  get result(): bigint | undefined {
    while (this.heap.size > 0 && !this.counts.has(String(this.heap.top))) this.heap.pop();
    return this.heap.top;
  }

  change(sample: bigint, by: 1 | -1): void {
    const count = recount(this.counts, String(sample), by);
    if (by > 0 && count === 1) this.heap.push(sample);
    if (this.heap.size > 2 * this.counts.size) {
      this.heap = new MaxHeap(Array.from(this.counts.keys(), BigInt));
    }
  }
}

export const REDUCERS: Record<AggregateFunction, new () => Reducer> = {
  count: Count,
  sum: Sum,
  average: Average,
  maximum: Maximum,
  distinct: Distinct,
};
