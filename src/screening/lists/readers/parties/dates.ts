import type { DateRange } from '../../../listed-party.js';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const ISO_DATE = /^(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?)?(?:$|[T Z+]|-\d\d:)/;
const DAY_MONTH_YEAR = /^(?:(\d\d?)(?:st|nd|rd|th)?[ /-]*)?([a-z]{3,9})[ .,/-]*(\d{4})$/i;
const MONTH_DAY_YEAR = /^([a-z]{3,9})[ .]+(\d\d?)(?:st|nd|rd|th)?[ ,]+(\d{4})$/i;
const APPROXIMATELY = /^(circa|approximately|about|c\.|ca\.)\s*/i;
const RANGE_SEPARATOR = / to |(?<=^\d{4}) ?[-–] ?(?=\d{4}$)/;

/** The days that a date covers. A month or day of 0 is one that is not known. */
export function dateRangeOf(year: number, month = 0, day = 0): DateRange | undefined {
  if (!(year >= 1000 && year <= 2200 && month >= 0 && month <= 12 && day >= 0)) {
    return undefined;
  }
  if (month === 0) {
    return { from: `${year}-01-01`, to: `${year}-12-31` };
  }
  const lastDay = new Date(Date.UTC(year, month, 0)).getUTCDate();
  if (day > lastDay) {
    return undefined;
  }
  return { from: isoDate(year, month, day || 1), to: isoDate(year, month, day || lastDay) };
}

export function spanOf(first?: DateRange, last?: DateRange): DateRange | undefined {
  if (!first || !last) {
    return first ?? last;
  }
  return first.from <= last.to ? { from: first.from, to: last.to } : spanOf(last, first);
}

/** An approximate date also covers the year before it and the year after. */
export function approximately(range: DateRange | undefined): DateRange | undefined {
  if (!range) {
    return undefined;
  }
  return spanOf(dateRangeOf(parseInt(range.from) - 1), dateRangeOf(parseInt(range.to) + 1));
}

/** Reads dates that cannot be mistaken: `1962-11-23`, `Nov 1962`, `circa 1960`, `1960 to 1962`. */
export function parseDateRange(text: string): DateRange | undefined {
  const [first = '', last = ''] = text.replace(APPROXIMATELY, '').split(RANGE_SEPARATOR);
  const range = spanOf(parseDate(first.trim()), parseDate(last.trim()));
  return APPROXIMATELY.test(text) ? approximately(range) : range;
}

/** The moment that a file names as its own. A date alone is midnight in UTC. */
export function parsePublishedAt(text: string | undefined): Date | undefined {
  const instant = new Date(text ?? '');
  return Number.isNaN(instant.getTime()) ? undefined : instant;
}

function parseDate(text: string): DateRange | undefined {
  const iso = ISO_DATE.exec(text);
  if (iso) {
    return dateRangeOf(Number(iso[1]), Number(iso[2] ?? 0), Number(iso[3] ?? 0));
  }
  const [, day = '0', month = '', year] =
    DAY_MONTH_YEAR.exec(text.replace(MONTH_DAY_YEAR, '$2 $1 $3')) ?? [];
  const monthNumber = MONTHS.indexOf(month.slice(0, 3).toLowerCase()) + 1;
  return monthNumber === 0 ? undefined : dateRangeOf(Number(year), monthNumber, Number(day));
}

function isoDate(year: number, month: number, day: number): string {
  return `${year}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}`;
}
