import { DateTime, IANAZone } from 'luxon';

const DATE_TIME =
  /^(\d{4}-\d\d-\d\d)T(\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?)(?:Z|([+-]\d\d)(?::?(\d\d))?)$/i;
const END_OF_YEAR_9999_MS = Date.UTC(10_000, 0);

/**
 * Milliseconds since 1970 of an ISO 8601 date-time. One with no offset is refused, since a guess
 * would move it by hours, and so is an impossible date.
 */
export function parseInstant(text: string): number | undefined {
  const [, date, time, offsetHours = '+00', offsetMinutes = '00'] = DATE_TIME.exec(text) ?? [];
  // `Date` reads 30 February as a day in March.
  const day = Number(date?.slice(-2));
  if (!date || (day > 28 && new Date(date).getUTCDate() !== day)) return undefined;
  const timeMs = Date.parse(`${date}T${time}${offsetHours}:${offsetMinutes}`);
  return timeMs >= 0 && timeMs < END_OF_YEAR_9999_MS ? timeMs : undefined;
}

export function isTimeZone(name: string): boolean {
  return /^[A-Za-z]/.test(name) && IANAZone.isValidZone(name);
}

export function localTime(timeMs: number, timezone: string): DateTime {
  return DateTime.fromMillis(timeMs, { zone: timezone });
}

/** `YYYY-MM-DD` on the calendar of the zone. */
export function localDay(timeMs: number, timezone: string): string {
  return localTime(timeMs, timezone).toFormat('yyyy-MM-dd');
}

/** A database filter for the times between two validated instants, both included. */
export function between({ from, to }: { from?: string; to?: string }): { gte?: Date; lte?: Date } {
  const toDate = (text: string): Date => new Date(parseInstant(text) ?? NaN);
  return { ...(from && { gte: toDate(from) }), ...(to && { lte: toDate(to) }) };
}
