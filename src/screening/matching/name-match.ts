import type { ListedParty, PartyType } from '../listed-party.js';

/** A score from here up is a hit. Scores run from 0 to 1, rounded to four places. */
export const MATCH_THRESHOLD = 0.8;

export interface NameQuery {
  name: string;
  type?: PartyType;
  /** `YYYY`, `YYYY-MM` or `YYYY-MM-DD`. */
  dateOfBirth?: string;
  /** ISO 3166-1 alpha-2, in upper case. */
  countryCode?: string;
}

export type Matchable = Pick<ListedParty, 'type' | 'names' | 'birthDates' | 'countries'>;

/** One row of a side-by-side view. A word without a partner has `null` beside it. */
export interface NamePart {
  query: string | null;
  listed: string | null;
  how: string;
}

export interface NameMatch {
  score: number;
  /** The one of the party's names that scored best. */
  matchedName: string;
  /** Plain sentences for an analyst. */
  explanation: string;
  parts: NamePart[];
}
