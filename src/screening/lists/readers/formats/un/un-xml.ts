import type { DateRange } from '../../../../listed-party.js';
import { createSource, type Reading } from '../../create-source.js';
import type { ListFile } from '../../files/list-file.js';
import type { XmlElement } from '../../files/xml-element.js';
import { readXmlRecords, xmlRootOf } from '../../files/xml-records.js';
import type { ListFormat } from '../../list-format.js';
import { UN } from '../../list-identity.js';
import { approximately, parseDateRange, parsePublishedAt, spanOf } from '../../parties/dates.js';
import { PartyDraft } from '../../parties/party-draft.js';
import { joinParts, splitValues } from '../../parties/text.js';
import { splitUnAlias } from './un-names.js';

const ROOT = 'CONSOLIDATED_LIST';
const NAME_PARTS = ['FIRST_NAME', 'SECOND_NAME', 'THIRD_NAME', 'FOURTH_NAME'];
const NO_PART = 'na';
const PLACE_PARTS = ['STREET', 'CITY', 'STATE_PROVINCE', 'ZIP_CODE', 'COUNTRY', 'NOTE'];
const DOCUMENT_PARTS = ['TYPE_OF_DOCUMENT', 'NUMBER', 'ISSUING_COUNTRY', 'NOTE'];
const DETAIL_PATHS = {
  Reference: 'REFERENCE_NUMBER',
  'Listed on': 'LISTED_ON',
  Gender: 'GENDER',
  Title: 'TITLE/VALUE',
  Position: 'DESIGNATION/VALUE',
  Remarks: 'COMMENTS1',
};

export const unXml: ListFormat = {
  recognises: (file) => xmlRootOf(file) === ROOT,
  sources: (files) => files.map((file) => createSource({ ...UN, format: 'UN XML', file, read })),
};

async function* read(file: ListFile, reading: Reading): AsyncGenerator<PartyDraft> {
  for await (const record of readXmlRecords(file, ['INDIVIDUAL', 'ENTITY'], reading.progress)) {
    if (record.name === ROOT) {
      reading.publishedAt = parsePublishedAt(record.attribute('dateGenerated'));
    } else {
      yield partyOf(record);
    }
  }
}

function partyOf(record: XmlElement): PartyDraft {
  const type = record.name === 'INDIVIDUAL' ? 'person' : 'company';
  const party = new PartyDraft(record.text('DATAID'), 'sanctions', type);
  party.addProgram(record.text('UN_LIST_TYPE'));
  record.texts('NATIONALITY/VALUE').forEach((country) => party.addCountry(country));
  record.all('INDIVIDUAL_DATE_OF_BIRTH').forEach((date) => party.addBirthDate(birthDateOf(date)));
  addNames(party, record);
  addDetails(party, record);
  return party;
}

function addNames(party: PartyDraft, record: XmlElement): void {
  const parts = NAME_PARTS.map((part) => record.text(part)).filter((part) => part !== NO_PART);
  const primaryNames = splitValues(joinParts(parts, ' '), ' ; ');
  primaryNames.forEach((name) => party.addName(name, 'primary'));
  const names = splitUnAlias(record.text('NAME_ORIGINAL_SCRIPT'), 'alias');
  for (const alias of record.all(`${record.name}_ALIAS`)) {
    const kind = alias.text('QUALITY').toLowerCase() === 'low' ? 'weak' : 'alias';
    names.push(...splitUnAlias(alias.text('ALIAS_NAME'), kind));
    party.addBirthDate(parseDateRange(alias.text('DATE_OF_BIRTH')));
  }
  names.forEach((name) => party.addName(name.text, name.kind));
}

function addDetails(party: PartyDraft, record: XmlElement): void {
  for (const [label, path] of Object.entries(DETAIL_PATHS)) {
    record.texts(path).forEach((text) => party.addDetail(label, text));
  }
  const places = { Address: 'ADDRESS', 'Place of birth': 'PLACE_OF_BIRTH' };
  for (const [label, suffix] of Object.entries(places)) {
    for (const place of record.all(`${record.name}_${suffix}`)) {
      party.addCountry(place.text('COUNTRY'));
      party.addDetail(label, joinTexts(place, PLACE_PARTS));
    }
  }
  for (const document of record.all('INDIVIDUAL_DOCUMENT')) {
    party.addDetail('Document', joinTexts(document, DOCUMENT_PARTS));
  }
}

function birthDateOf(date: XmlElement): DateRange | undefined {
  const part = (name: string): DateRange | undefined => parseDateRange(date.text(name));
  const range =
    part('DATE') ?? part('YEAR') ?? spanOf(part('FROM_YEAR'), part('TO_YEAR')) ?? part('NOTE');
  return date.text('TYPE_OF_DATE') === 'APPROXIMATELY' ? approximately(range) : range;
}

function joinTexts(element: XmlElement, paths: string[]): string {
  const texts = paths.map((path) => element.text(path));
  return joinParts(texts);
}
