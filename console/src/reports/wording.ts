import { DateTime, Duration, Interval } from 'luxon';

export function dateOf(day: string): DateTime {
  return DateTime.fromISO(day, { zone: 'utc', locale: 'en-GB' });
}

export function formatDays(first: string, last: string): string {
  return Interval.fromDateTimes(dateOf(first), dateOf(last)).toLocaleString(DateTime.DATE_MED);
}

/** A dash where there is nothing to divide by. */
export function formatShare(share: number | null): string {
  if (share === null || Number.isNaN(share)) return '–';
  return share.toLocaleString('en', {
    style: 'percent',
    ...(share < 0.01 ? { maximumSignificantDigits: 1 } : { maximumFractionDigits: 1 }),
  });
}

/** In its two largest units, such as `2h 5m`. */
export function formatDuration(seconds: number | null): string {
  if (seconds === null) return '–';
  const span = Duration.fromObject({ seconds }).shiftTo('days', 'hours', 'minutes', 'seconds');
  if (span.days > 0) return `${span.days}d ${span.hours}h`;
  if (span.hours > 0) return `${span.hours}h ${span.minutes}m`;
  return span.minutes > 0 ? `${span.minutes}m ${span.seconds}s` : `${span.seconds}s`;
}
