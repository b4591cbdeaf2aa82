import { DAY_MS } from '../../../platform/time/durations.js';
import { monthNamed } from './month-names.js';

export const DATE_ORDERS = ['DMY', 'MDY', 'YMD'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** A date taken apart. Days are the milliseconds of their midnight, as if in UTC. */
export interface WrittenDate {
  /** The day, where the text leaves no doubt about the order of its parts. */
  day?: number;
  /** Otherwise the day that each order gives, for the orders that give a real one. */
  dayByOrder?: Partial<Record<DateOrder, number>>;
  /** What `24-Mar-15` is in a column that is known to have the year first. */
  dayIfYearFirst?: number;
  /** What follows the date: a time, a zone, or nothing. */
  rest: string;
}

const MAX_LENGTH = 80;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/i;
const YEAR_FIRST = /^(\d{4})[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)(?!\d)[.日]?(.*)$/;
const NUMERIC = /^(\d\d?)[-/. ] ?(\d\d?)[-/. ] ?(\d{4}|\d\d)(?![\d:])\.?(.*)$/;
const COMPACT = /^((?:19|20)\d\d)(0\d|1[0-2])(\d\d)(\d{6}|[T ].*|)$/;
const COMPACT_YEAR_LAST = /^(\d\d)(\d\d)((?:19|20)\d\d)( .*|)$/;
const DAY_THEN_NAME =
  /^(\d{4}|\d\d?)(?:st|nd|rd|th)?[-/. ]*(\p{L}{3,})[-/., ]*(\d{4}|\d\d)(?![\d:])(.*)$/u;
const NAME_THEN_DAY =
  /^(\p{L}{3,})[-/. ]*(\d\d?)(?:st|nd|rd|th)?[-/, ]+(\d{4}|\d\d)(?![\d:])(.*)$/u;
/** Days since 1900 from 1982 to 2064, as a spreadsheet writes a date that lost its format. */
const SERIAL = /^([345]\d{4})(?:[.,](\d+))?$/;
const SERIAL_OF_1970 = 25_569;
/** Seconds or milliseconds since 1970, from 2001 to 2033. */
const UNIX_TIME = /^(1\d{9})(?:\.(\d{1,9})|(\d{3}))?$/;

export function splitDate(written: string): WrittenDate | undefined {
  if (written.length > MAX_LENGTH) return undefined;
  const text = written.replace(WEEKDAY, '').replace(/\s+/g, ' ');
  const [, year, month, day, rest = ''] = YEAR_FIRST.exec(text) ?? COMPACT.exec(text) ?? [];
  if (year) return certain(dayOf(year, Number(month), day), rest);
  return numericDate(text) ?? namedDate(text) ?? countedDate(text);
}

/** Whether it is written as a date, which a bare number is only in the form `20240131`. */
export function looksLikeDate(text: string): boolean {
  return !SERIAL.test(text) && !UNIX_TIME.test(text) && splitDate(text) !== undefined;
}

export function isSerialDate(text: string): boolean {
  return SERIAL.test(text);
}

function numericDate(text: string): WrittenDate | undefined {
  const [, first, second = '', third = '', rest = ''] =
    NUMERIC.exec(text) ?? COMPACT_YEAR_LAST.exec(text) ?? [];
  if (!first) return undefined;
  const dayByOrder = {
    DMY: dayOf(third, Number(second), first),
    MDY: dayOf(third, Number(first), second),
    YMD: first.length === 2 ? dayOf(first, Number(second), third) : undefined,
  };
  return Object.values(dayByOrder).some((day) => day !== undefined)
    ? { dayByOrder, rest }
    : undefined;
}

function namedDate(text: string): WrittenDate | undefined {
  const [, first, name = '', last = '', rest = ''] = DAY_THEN_NAME.exec(text) ?? [];
  if (first) {
    const [year, day] = first.length === 4 ? [first, last] : [last, first];
    const date = certain(dayOf(year, monthNamed(name), day), rest);
    if (!date || first.length !== 2 || last.length !== 2) return date;
    return { ...date, dayIfYearFirst: dayOf(first, monthNamed(name), last) };
  }
  const [, month, day, year = '', after = ''] = NAME_THEN_DAY.exec(text) ?? [];
  return month ? certain(dayOf(year, monthNamed(month), day), after) : undefined;
}

function countedDate(text: string): WrittenDate | undefined {
  const [, days, fraction = '0'] = SERIAL.exec(text) ?? [];
  if (days) {
    const seconds = Math.round(Number(`0.${fraction}`) * 86_400);
    return fromCount((Number(days) - SERIAL_OF_1970) * DAY_MS + seconds * 1000, '');
  }
  const [, seconds, decimals, milliseconds] = UNIX_TIME.exec(text) ?? [];
  if (!seconds) return undefined;
  return fromCount(Math.round(Number(`${seconds}.${decimals ?? milliseconds ?? 0}`) * 1000), 'Z');
}

function fromCount(timeMs: number, zone: string): WrittenDate {
  const timeOfDay = timeMs % DAY_MS;
  const clock = timeOfDay === 0 && !zone ? '' : new Date(timeMs).toISOString().slice(11, 23);
  return { day: timeMs - timeOfDay, rest: clock + zone };
}

function certain(day: number | undefined, rest: string): WrittenDate | undefined {
  return day === undefined ? undefined : { day, rest };
}

function dayOf(yearText: string, month = 0, dayText = ''): number | undefined {
  const century = Number(yearText) < 70 ? 2000 : 1900;
  const year = Number(yearText) + (yearText.length === 2 ? century : 0);
  const day = Number(dayText);
  if (year < 1970 || month < 1 || month > 12 || day < 1) return undefined;
  const midnight = Date.UTC(year, month - 1, day);
  return midnight < Date.UTC(year, month) ? midnight : undefined;
}
