import { DateTime } from 'luxon';
import { ApiError } from '../http/api-error.js';
import { textThat } from '../http/input/field-types.js';
import { Field, type FieldOptions } from '../http/input/field.js';
import { MINUTE_MS } from './durations.js';
import { localDay, parseInstant } from './instants.js';

const LAST_INSTANT_MS = Date.UTC(10_000, 0) - 1;
/** Every zone's midnight falls on a quarter of an hour. */
const QUARTER_HOUR_MS = 15 * MINUTE_MS;

/** Both ends are included. */
export interface Period {
  startsAt: Date;
  endsAt: Date;
}

export function DayOrInstant(options: FieldOptions = {}): PropertyDecorator {
  const type = textThat(
    'a day such as 2026-03-01, or an ISO 8601 date and time with its offset',
    (text) => (parseInstant(text) ?? parseInstant(`${text}T00:00Z`)) !== undefined,
  );
  const description = "A day in the organization's zone, or an instant. It is included.";
  return Field(type, { description, example: '2026-03-01', ...options });
}

/** Takes texts that `DayOrInstant` accepted. */
export function readPeriod(startDate: string, endDate: string, zone: string): Period {
  const startMs = parseInstant(startDate) ?? DateTime.fromISO(startDate, { zone }).toMillis();
  const endMs =
    parseInstant(endDate) ?? DateTime.fromISO(endDate, { zone }).endOf('day').toMillis();
  if (endMs < startMs) throw ApiError.invalidField('endDate', 'must not be before startDate');
  return { startsAt: new Date(startMs), endsAt: new Date(Math.min(endMs, LAST_INSTANT_MS)) };
}

/** `localDay` for many payments. Asking the zone is slow, so it is asked once a quarter-hour. */
export function calendarOf(zone: string): (timeMs: number) => string {
  const days = new Map<number, string>();
  return (timeMs) => {
    const quarter = Math.floor(timeMs / QUARTER_HOUR_MS);
    const day = days.get(quarter) ?? localDay(timeMs, zone);
    days.set(quarter, day);
    return day;
  };
}
