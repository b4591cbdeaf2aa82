import type { DateRange, PartyType } from '../../listed-party.js';
import type { Matchable, NameQuery } from '../name-match.js';

/** A fact beside the name, and what it adds to the score. */
export interface Qualifier {
  note: string;
  change: number;
}

// No one of these takes an exact name under the threshold, since lists are often wrong in one.
const QUALIFIERS = {
  sameBirthDate: { note: 'The date of birth agrees, which raises the score.', change: 0.04 },
  nearBirthDate: { note: 'The date of birth is close but differs.', change: -0.05 },
  otherBirthDate: { note: 'The date of birth differs, which lowers the score.', change: -0.15 },
  sameCountry: { note: 'The country agrees.', change: 0 },
  otherCountry: { note: 'The country differs, which lowers the score.', change: -0.06 },
  otherType: {
    note: 'The listed party is of another type, which lowers the score.',
    change: -0.15,
  },
} satisfies Record<string, Qualifier>;

const PARTIAL_DATE = /^\d{4}(-\d{2}){0,2}$/;
const NEAR_YEARS = 1;

export function qualify(query: NameQuery, party: Matchable): Qualifier[] {
  return [
    compareBirthDates(query.dateOfBirth, party.birthDates),
    compareCountries(query.countryCode, party.countries),
    compareTypes(query.type, party.type),
  ].filter((qualifier) => qualifier !== undefined);
}

function compareBirthDates(date: string | undefined, ranges: DateRange[]): Qualifier | undefined {
  if (date === undefined || !PARTIAL_DATE.test(date) || ranges.length === 0) return undefined;
  if (ranges.some((range) => overlaps(date, range))) return QUALIFIERS.sameBirthDate;
  const year = yearOf(date);
  const isNear = ranges.some(
    ({ from, to }) => year >= yearOf(from) - NEAR_YEARS && year <= yearOf(to) + NEAR_YEARS,
  );
  return isNear ? QUALIFIERS.nearBirthDate : QUALIFIERS.otherBirthDate;
}

function overlaps(date: string, { from, to }: DateRange): boolean {
  return date >= from.slice(0, date.length) && date <= to.slice(0, date.length);
}

function yearOf(date: string): number {
  return Number(date.slice(0, 4));
}

function compareCountries(country: string | undefined, listed: string[]): Qualifier | undefined {
  if (!country || listed.length === 0) return undefined;
  return listed.includes(country) ? QUALIFIERS.sameCountry : QUALIFIERS.otherCountry;
}

function compareTypes(type?: PartyType, listed?: PartyType): Qualifier | undefined {
  return type && listed && type !== listed ? QUALIFIERS.otherType : undefined;
}
