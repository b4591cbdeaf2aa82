import type { Timeline } from './timeline.js';

export interface Peak<T> {
  endMs: number;
  value: T;
}

/**
 * Of the windows that contain `timeMs`, the earliest with the largest measure. A window gains only
 * when its end reaches a payment, so those ends are the only ones to try. For the newest
 * payment there is one.
 */
export function peakWindow<T extends number | bigint | undefined>(
  timeline: Timeline,
  timeMs: number,
  windowMs: number,
  measure: (endMs: number) => T,
  maxEnds = Infinity,
): Peak<T> {
  let peak = { endMs: timeMs, value: measure(timeMs) };
  for (const { timeMs: endMs } of timeline.oldest(timeMs, timeMs + windowMs - 1, maxEnds)) {
    const value = measure(endMs);
    if (value === undefined) continue;
    if (peak.value === undefined || value > peak.value) peak = { endMs, value };
  }
  return peak;
}
