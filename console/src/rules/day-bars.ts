import { DateTime } from 'luxon';
import type { Schemas } from '../api/client';

export type Day = Schemas['ImpactDay'];

export interface Bar {
  label: string;
  matched: number;
  alerts: number;
}

const MAX_BARS = 92;

/** A bar for every day from the first to the last, or for several days where those are too many. */
export function barsOf(days: Day[]): { bars: Bar[]; daysPerBar: number } {
  const first = dateOf(days[0]?.day ?? '');
  const offsetOf = (day = ''): number => dateOf(day).diff(first, 'days').days;
  const span = offsetOf(days.at(-1)?.day) + 1;
  const daysPerBar = Math.ceil(span / MAX_BARS);
  const bars = Array.from({ length: Math.ceil(span / daysPerBar) }, (_, index) => ({
    label: first.plus({ days: index * daysPerBar }).toFormat('d LLL yyyy'),
    matched: 0,
    alerts: 0,
  }));
  for (const { day, matched, alerts } of days) {
    const bar = bars[Math.floor(offsetOf(day) / daysPerBar)] as Bar;
    bar.matched += matched;
    bar.alerts += alerts;
  }
  return { bars, daysPerBar };
}

function dateOf(day: string): DateTime {
  return DateTime.fromISO(day, { zone: 'utc', locale: 'en' });
}
