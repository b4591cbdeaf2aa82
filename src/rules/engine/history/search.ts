import type { PastPayment } from './past-payment.js';

/**
 * The index of the first payment that comes after the given time and sequence. `times` are the
 * payments' own, in a column that is quick to search.
 */
export function firstAfter(
  times: readonly number[],
  payments: readonly PastPayment[],
  timeMs: number,
  sequence = Infinity,
): number {
  let low = 0;
  let high = times.length;
  // Most searches are for the present.
  if (high === 0 || (times[high - 1] as number) < timeMs) return high;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const middleMs = times[middle] as number;
    const isAfter =
      middleMs === timeMs
        ? (payments[middle] as PastPayment).sequence > sequence
        : middleMs > timeMs;
    if (isAfter) high = middle;
    else low = middle + 1;
  }
  return low;
}
