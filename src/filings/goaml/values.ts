import { DateTime } from 'luxon';

const FIRST_DAY = '1800-01-01';
// With the `u` flag, a surrogate matches only when it is not half of a pair.
const NOT_IN_XML = /[^\t\n\u{20}-\u{d7ff}\u{e000}-\u{fffd}\u{10000}-\u{10ffff}]/gu;

export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && text >= FIRST_DAY && DateTime.fromISO(text).isValid;
}

/** goAML times are local, and have no offset. */
export function localDateTime(time: Date, zone: string): string {
  return DateTime.fromJSDate(time, { zone }).toFormat("yyyy-MM-dd'T'HH:mm:ss");
}

/** Without the control characters that XML cannot carry, even escaped. */
export function xmlText(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(NOT_IN_XML, ' ').trim();
}

/** As a schema counts: in code points. */
export function lengthOf(text: string): number {
  return Array.from(text).length;
}
