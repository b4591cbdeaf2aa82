import { createHash } from 'node:crypto';
import { headerKey } from '../../../../../platform/csv/csv-table.js';
import type { DateRange, ListKind, PartyType } from '../../../../listed-party.js';
import { countryCodeOf } from '../../parties/countries.js';
import { PartyDraft } from '../../parties/party-draft.js';
import { joinParts, splitValues } from '../../parties/text.js';
import { type DateOrder, parseBirthDate } from './birth-date-column.js';
import type { Field, Values } from './fields.js';

const SEPARATOR = /[;|\r\n]/;
const PLACEHOLDER = /^(n\/a|nil|null|none|unknown|not (available|known)|#n\/a|-+)$/i;
const WHOLE_NUMBER_WITH_POINT = /^(\d+)\.0$/;
const DERIVED_ID_LENGTH = 16;
const TYPE_WORDS: [PartyType, RegExp][] = [
  ['person', /^(person|individual|natural)/i],
  ['company', /^(compan|entit|organi[sz]ation|group|corporat|business|legal)/i],
  ['vessel', /^(vessel|ship)/i],
  ['aircraft', /^(aircraft|airplane)/i],
];
const DETAIL_FIELDS: Record<string, Field> = {
  Position: 'position',
  Gender: 'gender',
  Address: 'address',
  Document: 'document',
  'Listed on': 'listedOn',
  Remarks: 'remarks',
};

export interface RowRules {
  kind: ListKind;
  dateOrder: DateOrder;
}

export function withoutPlaceholder(cell: string): string {
  return PLACEHOLDER.test(cell) ? '' : cell;
}

export function birthDateTexts(value: Values): string[] {
  return splitValues(value('dateOfBirth'), SEPARATOR);
}

export function nameOf(value: Values): string {
  const parts = joinParts([value('firstName'), value('middleName'), value('lastName')], ' ');
  const name = value('name');
  // Beside a surname column, "Name" may hold only the given names.
  const lacksSurname =
    !value('firstName') && !headerKey(name).includes(headerKey(value('lastName')));
  return lacksSurname ? joinParts([name, parts], ' ') : name || parts;
}

/** A row's party, and the relative that it names, if any. */
export function partiesOfRow(value: Values, rules: RowRules): PartyDraft[] {
  const party = partyOf(value, rules);
  const relativeName = value('relativeName');
  if (relativeName === '') {
    return [party];
  }
  const relative = new PartyDraft(
    value('relativeId') || deriveId(relativeName),
    rules.kind,
    'person',
  );
  relative.addName(relativeName, 'primary');
  relative.addDetail('Relative', `${value('relationship') || 'relative'} of ${nameOf(value)}`);
  return [party, relative];
}

function partyOf(value: Values, { kind, dateOrder }: RowRules): PartyDraft {
  const values = (field: Field): string[] => splitValues(value(field), SEPARATOR);
  const name = nameOf(value);
  const birthDates = birthDateTexts(value).map((text) => parseBirthDate(text, dateOrder));
  const type = TYPE_WORDS.find(([, words]) => words.test(headerKey(value('type'))))?.[0];
  const id = value('id').replace(WHOLE_NUMBER_WITH_POINT, '$1') || deriveId(name, birthDates[0]);
  const party = new PartyDraft(id, kind, type);
  party.addName(name, 'primary');
  values('aliases')
    .flatMap(splitAliases)
    .forEach((alias) => party.addName(alias, 'alias'));
  birthDates.forEach((range) => party.addBirthDate(range));
  if (birthDates.includes(undefined)) {
    party.addDetail('Date of birth', value('dateOfBirth'));
  }
  values('country')
    .flatMap(splitCountries)
    .forEach((country) => party.addCountry(country));
  values('program').forEach((program) => party.addProgram(program));
  for (const address of splitValues(value('wallet'), /[;|,\s]/)) {
    party.addWallet(address, value('asset').toUpperCase());
  }
  for (const [label, field] of Object.entries(DETAIL_FIELDS)) {
    party.addDetail(label, value(field));
  }
  return party;
}

/** A comma parts two aliases only where each has several words: `Bello, Musa` is one name. */
function splitAliases(text: string): string[] {
  const parts = splitValues(text, ',');
  const isList = parts.length > 2 || parts.every((part) => part.includes(' '));
  return isList ? parts : [text];
}

function splitCountries(text: string): string[] {
  return countryCodeOf(text) ? [text] : splitValues(text, /[,/&]| and /);
}

/** The same for the same name and birth date, wherever the row moves in the next edition. */
function deriveId(name: string, birthDate?: DateRange): string {
  if (name === '') {
    return '';
  }
  const hash = createHash('sha256').update(`${headerKey(name)} ${birthDate?.from ?? ''}`);
  return hash.digest('hex').slice(0, DERIVED_ID_LENGTH);
}
