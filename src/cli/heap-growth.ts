// Requests are slow for as long as V8 marks the heap, so it should do that seldom. Left to itself on a
// large machine, though, it lets the heap reach four times what is in use.
import { constants, type PerformanceEntry, PerformanceObserver } from 'node:perf_hooks';
import { getHeapStatistics, setFlagsFromString } from 'node:v8';

/**
 * With what lies outside the heap, this keeps a busy process under 1 GB. It is an aim and no limit:
 * V8 has set its next threshold by the time we hear of a collection, so we steer one behind.
 */
const HEAP_BUDGET_BYTES = 460 * 2 ** 20;
const MIN_PERCENT = 20;
const MAX_PERCENT = 100;

/** After each full collection, sets how far the heap may grow before a later one. */
export function steerHeapGrowth(): void {
  allowGrowth();
  const observer = new PerformanceObserver((list) => {
    if (list.getEntries().some(isFullCollection)) allowGrowth();
  });
  observer.observe({ type: 'gc' });
}

/** As much as the budget has room for. A heap that has outgrown it still gets a little. */
export function growthPercentAt(liveBytes: number): number {
  const room = Math.round(100 * (HEAP_BUDGET_BYTES / liveBytes - 1));
  return Math.min(Math.max(room, MIN_PERCENT), MAX_PERCENT);
}

function allowGrowth(): void {
  const percent = growthPercentAt(getHeapStatistics().used_heap_size);
  setFlagsFromString(`--heap-growing-percent=${percent}`);
}

function isFullCollection(entry: PerformanceEntry): boolean {
  const { detail } = entry as { detail?: { kind?: number } };
  return detail?.kind === constants.NODE_PERFORMANCE_GC_MAJOR;
}
