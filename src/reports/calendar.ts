import { DateTime } from 'luxon';
import { ApiError } from '../platform/http/api-error.js';
import { DAY_MS } from '../platform/time/durations.js';
import { localDay, parseInstant } from '../platform/time/instants.js';
import type { Period } from '../platform/time/period.js';

export const DEFAULT_DAYS = 30;
/** Three years. */
export const MAX_DAYS = 1096;
const FIRST_DAY = '1970-01-02';
const LAST_DAY = '9989-12-31';

export interface Dates {
  days?: number;
  startDate?: string;
  endDate?: string;
}

/** Whole days of one zone, as `YYYY-MM-DD`, and the instant at which each starts. */
export interface Calendar extends Period {
  firstDay: string;
  lastDay: string;
  days: string[];
  dayStarts: Date[];
}

/** Two dates leave `days` unused. With one, `days` counts away from it. */
export function readCalendar(dates: Dates, zone: string, nowMs: number): Calendar {
  const first = dates.startDate && dayOf('startDate', dates.startDate, zone);
  const last = dates.endDate && dayOf('endDate', dates.endDate, zone);
  const span = (dates.days ?? DEFAULT_DAYS) - 1;
  const end = last || (first && dates.days ? addDays(first, span) : localDay(nowMs, zone));
  const start = first || addDays(end, -span);

  const count = (Date.parse(end) - Date.parse(start)) / DAY_MS + 1;
  if (count < 1) {
    throw last
      ? ApiError.invalidField('endDate', 'must not be before startDate')
      : ApiError.invalidField('startDate', 'must not be after today, without endDate or days');
  }
  if (count > MAX_DAYS) {
    throw ApiError.invalidField('startDate', `must give a period of at most ${MAX_DAYS} days`);
  }
  if (start < FIRST_DAY || end > LAST_DAY) throw outOfRange('days');
  const days = Array.from({ length: count }, (_, index) => addDays(start, index));
  return {
    firstDay: start,
    lastDay: end,
    days,
    dayStarts: days.map((day) => new Date(startOf(day, zone))),
    startsAt: new Date(startOf(start, zone)),
    endsAt: new Date(startOf(addDays(end, 1), zone) - 1),
  };
}

export function mondayOf(day: string): string {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

/** An instant stands for its whole day. */
function dayOf(field: string, text: string, zone: string): string {
  const date = text.slice(0, LAST_DAY.length);
  if (date < FIRST_DAY || date > LAST_DAY) throw outOfRange(field);
  const timeMs = parseInstant(text);
  return timeMs === undefined ? text : localDay(timeMs, zone);
}

function outOfRange(field: string): ApiError {
  return ApiError.invalidField(field, `must keep the period between ${FIRST_DAY} and ${LAST_DAY}`);
}

function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().replace(/T.*/, '');
}

/** Where clocks go back to midnight it comes twice, and the day starts at the first. */
function startOf(day: string, zone: string): number {
  return Math.min(...DateTime.fromISO(day, { zone }).getPossibleOffsets().map(Number));
}
