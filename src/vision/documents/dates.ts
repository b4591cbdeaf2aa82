import { DateTime } from 'luxon';

/** How each month starts, in English and French. */
const MONTHS = [
  /^JAN/,
  /^FE[BV]/,
  /^MAR/,
  /^A[PV]R/,
  /^MA[YI]/,
  /^JUN/,
  /^JUL/,
  /^A(UG|OU)/,
  /^SEP/,
  /^OCT/,
  /^NOV/,
  /^DEC/,
];

// A polling unit's code, such as 24-08-05-012, is not a date.
const NOT_AFTER_DIGIT = String.raw`(?<!\d-?)`;
const NOT_BEFORE_DIGIT = String.raw`(?!-?\d)`;
const DAY = String.raw`(?<day>\d{1,2})`;
const MONTH = String.raw`(?<month>\d{1,2})`;
const FULL_YEAR = String.raw`(?<year>(?:19|20)\d\d)`;
const YEAR = String.raw`(?<year>(?:19|20)?\d\d)`;
const MARK = '[-/.,]';
/** A month's name, and perhaps its translation, which is often misread and never needed. */
const MONTH_NAME = String.raw`(?<month>[A-Z0][A-Z0]{2})(?:[A-Z/.0]*[A-Z])?`;

/** In text without spaces. Where the day and month are both numbers, the day comes first. */
const SPELLINGS = [
  `${FULL_YEAR}${MARK}${MONTH}${MARK}${DAY}`,
  `${DAY}${MARK}${MONTH}${MARK}${YEAR}`,
  `${DAY}(?:ST|ND|RD|TH)?${MARK}?${MONTH_NAME}${MARK}?${YEAR}`,
  `^${MONTH_NAME}${MARK}?${DAY},?${FULL_YEAR}`,
  String.raw`^(?<day>\d\d)(?<month>\d\d)${FULL_YEAR}$`,
  String.raw`^${FULL_YEAR}(?<month>\d\d)(?<day>\d\d)$`,
].map((spelling) => new RegExp(NOT_AFTER_DIGIT + spelling + NOT_BEFORE_DIGIT));

/** No document is issued for less, so its holder was born at least this long before it ends. */
const SHORTEST_VALIDITY_YEARS = 4;
/** Stands in for the expiry on a document that has none. */
const ASSUMED_EXPIRY_YEAR = 2034;
const FIRST_EXPIRY_YEAR = 1980;
/** The cards in use are younger than this, so an earlier date on one is a birth. */
export const FIRST_ISSUE_DATE = '2011-01-01';

/** `YYYY-MM-DD`, or `YY-MM-DD` where the text gives no century. */
export function parseDate(text: string): string | undefined {
  const compact = restoreDigits(text.toUpperCase()).replaceAll(' ', '');
  for (const spelling of SPELLINGS) {
    const { year = '', month = '', day = '' } = spelling.exec(compact)?.groups ?? {};
    const date = toDate(year, monthNumber(month), Number(day));
    if (date) return date;
  }
  return undefined;
}

export function toDate(year: string, month: number, day: number): string | undefined {
  if (!/^(\d\d){1,2}$/.test(year) || !Number.isInteger(month + day)) return undefined;
  const date = DateTime.utc(Number(year.padStart(4, '20')), month, day);
  return date.isValid ? `${year}-${date.toFormat('MM-dd')}` : undefined;
}

export function withoutCentury(date: string): string {
  return date.slice(-'YY-MM-DD'.length);
}

export function completeExpiry(date: string): string {
  return completeDate(date, FIRST_EXPIRY_YEAR + 99);
}

export function completeBirth(date: string, expiresOn?: string): string {
  const expiryYear = expiresOn ? parseInt(expiresOn) : ASSUMED_EXPIRY_YEAR;
  return completeDate(date, expiryYear - SHORTEST_VALIDITY_YEARS);
}

function completeDate(date: string, latestYear: number): string {
  if (date !== withoutCentury(date)) return date;
  return (2000 + parseInt(date) <= latestYear ? '20' : '19') + date;
}

/** In a word of digits, an O is a zero and an I is a one. */
function restoreDigits(text: string): string {
  return text.replace(/\b[\dOI]*\d[\dOI]*\b|^O(?=\d)/g, (word) =>
    word.replaceAll('O', '0').replaceAll('I', '1'),
  );
}

function monthNumber(month: string): number {
  if (/^\d+$/.test(month)) return Number(month);
  return MONTHS.findIndex((start) => start.test(month.replaceAll('0', 'O'))) + 1;
}
