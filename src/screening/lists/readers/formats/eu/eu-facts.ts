import type { DateRange, PartyType } from '../../../../listed-party.js';
import { approximately, dateRangeOf, parseDateRange, spanOf } from '../../parties/dates.js';
import type { PartyDraft } from '../../parties/party-draft.js';
import { joinParts } from '../../parties/text.js';

/** Looks up a field of one fact by its name in the XML, whichever format holds it. */
export type Fields = (name: string) => string;

type FactReader = (party: PartyDraft, field: Fields) => void;

const PLACE = ['street', 'poBox', 'place', 'city', 'region', 'zipCode', 'countryDescription'];
const DOCUMENT = ['identificationTypeDescription', 'number', 'countryDescription'];

/** The EU's XML and CSV hold the same kinds of fact about a party. */
export const EU_FACTS: Record<string, FactReader> = {
  nameAlias(party, field) {
    const parts = [field('firstName'), field('middleName'), field('lastName')];
    const isEnglish = ['', 'EN'].includes(field('nameLanguage').toUpperCase());
    // The EU marks no name as primary, so the first that is not a translation becomes it.
    const kind = isEnglish ? 'primary' : 'alias';
    const name = field('wholeName') || joinParts(parts, ' ');
    party.addName(name, field('strong') === 'false' ? 'weak' : kind);
    party.addDetail('Gender', field('gender'));
    party.addDetail('Position', field('function'));
  },
  birthdate(party, field) {
    party.addBirthDate(birthDateOf(field));
    party.addCountry(field('countryIso2Code'));
    party.addDetail('Place of birth', describe(field, PLACE));
  },
  citizenship(party, field) {
    party.addCountry(field('countryIso2Code'));
  },
  address(party, field) {
    party.addCountry(field('countryIso2Code'));
    party.addDetail('Address', describe(field, PLACE));
  },
  identification(party, field) {
    party.addDetail('Document', describe(field, DOCUMENT));
  },
};

export function euPartyType(code: string): PartyType {
  return ['P', 'person'].includes(code) ? 'person' : 'company';
}

function birthDateOf(field: Fields): DateRange | undefined {
  const whole = parseDateRange(field('birthdate'));
  if (field('calendarType') === 'ISLAMIC') {
    // Its years would read as the Middle Ages, and count against every true match.
    return whole && whole.from > '1800' ? whole : undefined;
  }
  const number = (name: string): number => Number(field(name));
  const range =
    whole ??
    dateRangeOf(number('year'), number('monthOfYear'), number('dayOfMonth')) ??
    spanOf(dateRangeOf(number('yearRangeFrom')), dateRangeOf(number('yearRangeTo')));
  return /^(true|yes)$/i.test(field('circa')) ? approximately(range) : range;
}

function describe(field: Fields, names: string[]): string {
  return joinParts(names.map(field).filter((value) => value !== 'UNKNOWN'));
}
