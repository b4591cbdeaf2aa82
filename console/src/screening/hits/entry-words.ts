import { DateTime } from 'luxon';

const COUNTRY_NAMES = new Intl.DisplayNames('en', { type: 'region' });

/** Lists often know only the year of a birth, or a span of years. */
export function describeBirthDate({ from, to }: { from: string; to: string }): string {
  const isWholeYears = from.endsWith('-01-01') && to.endsWith('-12-31');
  const [first, last] = [from, to].map((day) =>
    DateTime.fromISO(day, { locale: 'en' }).toFormat(isWholeYears ? 'yyyy' : 'd LLL yyyy'),
  );
  return first === last ? `${first}` : `${first} to ${last}`;
}

export function describeCountry(code: string): string {
  if (!/^[a-z]{2}$/i.test(code)) return code;
  return COUNTRY_NAMES.of(code.toUpperCase()) ?? code;
}
