const MONTHS = [
  'january',
  'february',
  'march',
  'april',
  'may',
  'june',
  'july',
  'august',
  'september',
  'october',
  'november',
  'december',
];

const DAY_FIRST = /^(?<day>\d{1,2})[-/. ](?<month>\d{1,2}|[a-z]{3,9})[-/. ](?<year>\d{4})$/i;
const YEAR_FIRST = /^(?<year>\d{4})[-/](?<month>\d{1,2})[-/](?<day>\d{1,2})$/;
const WITH_TIME =
  /^(?<date>\d{4}-\d\d-\d\d)[T ](?<time>\d\d:\d\d(:\d\d(\.\d+)?)?)(?<offset>Z|[+-]\d\d:?\d\d)?$/;

/** Lagos has kept this offset all year since 1919. */
const LAGOS_OFFSET_MS = 3_600_000;

/** Gives `YYYY-MM-DD`. The day comes before the month, and a year of two digits is not guessed. */
export function parseRegistryDate(text: string): string | undefined {
  const trimmed = text.trim();
  const { date, time, offset } = WITH_TIME.exec(trimmed)?.groups ?? {};
  if (!date || !time) return calendarDate(trimmed);
  if (!calendarDate(date)) return undefined;
  return dateInLagos(`${date}T${time}${offset ?? '+01:00'}`);
}

/** Registries store midnight in Lagos, which they then send as 23:00 UTC of the day before. */
function dateInLagos(instant: string): string | undefined {
  const local = new Date(Date.parse(instant) + LAGOS_OFFSET_MS);
  if (Number.isNaN(local.getTime())) return undefined;
  return calendarDate(local.toISOString().slice(0, 10));
}

function calendarDate(text: string): string | undefined {
  const { year, month, day } = (DAY_FIRST.exec(text) ?? YEAR_FIRST.exec(text))?.groups ?? {};
  if (!year || !month || !day) return undefined;

  const monthIndex = indexOfMonth(month);
  const date = new Date(Date.UTC(Number(year), monthIndex, Number(day)));
  // A day that does not exist rolls over into another month.
  const exists = date.getUTCFullYear() === Number(year) && date.getUTCMonth() === monthIndex;
  return exists ? date.toISOString().slice(0, 10) : undefined;
}

function indexOfMonth(month: string): number {
  if (/^\d+$/.test(month)) return Number(month) - 1;
  return MONTHS.findIndex((name) => name.startsWith(month.toLowerCase()));
}
