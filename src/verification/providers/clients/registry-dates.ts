import { DateTime, Info } from 'luxon';

const MONTHS = Info.months('long', { locale: 'en' }).map((name) => name.toLowerCase());

const DAY_FIRST = /^(?<day>\d{1,2})[-/. ](?<month>\d{1,2}|[a-z]{3,9})[-/. ](?<year>\d{4})$/i;
const YEAR_FIRST = /^(?<year>\d{4})[-/](?<month>\d{1,2})[-/](?<day>\d{1,2})$/;
const WITH_TIME =
  /^(?<date>\d{4}-\d\d-\d\d)[T ](?<time>\d\d:\d\d(:\d\d(\.\d+)?)?)(?<offset>Z|[+-]([01]\d|2[0-3]):?[0-5]\d)?$/;

/** Lagos has kept this offset all year since 1919. */
const LAGOS = 'UTC+1';
/** An earlier year is a placeholder such as 0001, or two digits with padding. */
const FIRST_YEAR = 100;

/** Gives `YYYY-MM-DD`. The day comes before the month, and a year of two digits is not guessed. */
export function parseRegistryDate(text: string): string | undefined {
  const trimmed = text.trim();
  const { date, time, offset } = WITH_TIME.exec(trimmed)?.groups ?? {};
  if (!date || !time) return calendarDate(trimmed);
  if (!calendarDate(date)) return undefined;
  return dateInLagos(`${date}T${time}${offset ?? ''}`);
}

/** Registries store midnight in Lagos, which they then send as 23:00 UTC of the day before. */
function dateInLagos(instant: string): string | undefined {
  const date = DateTime.fromISO(instant, { zone: LAGOS }).toISODate();
  return date ? calendarDate(date) : undefined;
}

function calendarDate(text: string): string | undefined {
  const { year, month, day } = (DAY_FIRST.exec(text) ?? YEAR_FIRST.exec(text))?.groups ?? {};
  if (!year || !month || !day || Number(year) < FIRST_YEAR) return undefined;
  return DateTime.utc(Number(year), numberOfMonth(month), Number(day)).toISODate() ?? undefined;
}

function numberOfMonth(month: string): number {
  if (/^\d+$/.test(month)) return Number(month);
  return MONTHS.findIndex((name) => name.startsWith(month.toLowerCase())) + 1;
}
