import { DateTime, Duration, Interval } from 'luxon';

export function dateOf(day: string): DateTime {
  return DateTime.fromISO(day, { zone: 'utc', locale: 'en-GB' });
}

export function formatDays(first: string, last: string): string {
  return Interval.fromDateTimes(dateOf(first), dateOf(last)).toLocaleString(DateTime.DATE_MED);
}

/** In its two largest units, such as `2h 5m`. */
export function formatDuration(seconds: number | null): string {
  if (seconds === null) return '–';
  const span = Duration.fromObject({ seconds }).shiftTo('days', 'hours', 'minutes', 'seconds');
  if (span.days > 0) return `${span.days}d ${span.hours}h`;
  if (span.hours > 0) return `${span.hours}h ${span.minutes}m`;
  return span.minutes > 0 ? `${span.minutes}m ${span.seconds}s` : `${span.seconds}s`;
}
