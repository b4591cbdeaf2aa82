// The time of day for the decision path. Asking `Intl` for a zone's offset costs more than a whole
// evaluation, so offsets are remembered.
import { LRUCache } from 'lru-cache';
import { IANAZone } from 'luxon';
import { DAY_MS, MINUTE_MS } from './durations.js';

const offsetsAtMidnight = new LRUCache<string, number>({ max: 10_000 });

export function zoneOffsetMs(timeMs: number, timezone: string): number {
  const day = Math.floor(timeMs / DAY_MS);
  const offsetMs = offsetAtStartOf(day, timezone);
  const changesThatDay = offsetMs !== offsetAtStartOf(day + 1, timezone);
  return changesThatDay ? lookUpOffset(timeMs, timezone) : offsetMs;
}

/** `HH:mm`. */
export function localClock(timeMs: number, timezone: string): string {
  return new Date(timeMs + zoneOffsetMs(timeMs, timezone)).toISOString().slice(11, 16);
}

function offsetAtStartOf(day: number, timezone: string): number {
  const key = `${timezone} ${day}`;
  let offsetMs = offsetsAtMidnight.get(key);
  if (offsetMs === undefined) {
    offsetMs = lookUpOffset(day * DAY_MS, timezone);
    offsetsAtMidnight.set(key, offsetMs);
  }
  return offsetMs;
}

function lookUpOffset(timeMs: number, timezone: string): number {
  return IANAZone.create(timezone).offset(timeMs) * MINUTE_MS;
}
