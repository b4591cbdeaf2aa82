import type { DocumentType } from '../../document-reading.js';
import type { Claim, Claims } from '../claims.js';
import { completeBirth, completeExpiry, FIRST_ISSUE_DATE } from '../dates.js';
import { recognisableNumber } from '../numbers.js';
import type { Cell } from './cells.js';
import type { Pair } from './pair-labels.js';
import { READERS } from './values.js';

/** Birth, issue and expiry. */
const DATES_ON_A_LICENCE = 3;

/** Labels are small and get lost. These values can be told without one. */
export function unlabelledValues(cells: Cell[], pairs: Pair[], type?: DocumentType): Claims {
  const values = cells.filter((cell) => !cell.label);
  const stray = values.filter((cell) => !pairs.some((pair) => pair.cell === cell));
  const read = (kind: Pair['kind'], among: Cell[]): Claim[] =>
    among.flatMap((cell) => READERS[kind](cell.glyphs, type) ?? []);
  const dates = read('dateOfBirth', values);
  const strayDates = read('dateOfBirth', stray);
  const genders = read('gender', stray);
  const isLicence = type === 'drivers_license';
  // On a licence, a lone F may be a class of vehicle, and an old date a first issue.
  const mayBeGender = !isLicence || pairs.some((pair) => pair.kind === 'gender');
  return {
    number: recognisableNumber(read('number', stray), type),
    gender: mayBeGender && genders.length === 1 ? genders[0] : undefined,
    dateOfBirth: isLicence ? undefined : birthAmong(strayDates, dates),
    expiresOn: isLicence ? expiryAmong(strayDates, dates) : undefined,
  };
}

function birthAmong(stray: Claim[], all: Claim[]): Claim | undefined {
  const old = all.filter(({ value }) => completeBirth(value) < FIRST_ISSUE_DATE);
  return old.length === 1 ? stray.find(({ value }) => value === old[0]?.value) : undefined;
}

function expiryAmong(stray: Claim[], all: Claim[]): Claim | undefined {
  const recent = all.filter(({ value }) => completeBirth(value) >= FIRST_ISSUE_DATE);
  if (all.length !== DATES_ON_A_LICENCE || recent.length !== 2) return undefined;
  const latest = recent.map(({ value }) => completeExpiry(value)).sort()[1];
  return stray.find(({ value }) => completeExpiry(value) === latest);
}
