import { createSource, type Reading } from '../../create-source.js';
import { CUT_SHORT, type ListFile, refusal } from '../../files/list-file.js';
import type { XmlElement } from '../../files/xml-element.js';
import { readXmlRecords, xmlRootOf } from '../../files/xml-records.js';
import type { ListFormat } from '../../list-format.js';
import type { ListIdentity } from '../../list-identity.js';
import { parseDateRange, parsePublishedAt } from '../../parties/dates.js';
import { PartyDraft } from '../../parties/party-draft.js';
import { joinParts } from '../../parties/text.js';
import { addFeature, partyTypeOf } from './features.js';
import { listByPrograms } from './which-list.js';

/** The misspelling is OFAC's. */
const HEADING = 'publshInformation';
const ADDRESS = [
  'address1',
  'address2',
  'address3',
  'city',
  'stateOrProvince',
  'postalCode',
  'country',
];
const FEATURE_PATHS = {
  Title: 'title',
  Remarks: 'remarks',
  'Nationality Country': 'nationalityList/nationality/country',
  'Citizenship Country': 'citizenshipList/citizenship/country',
  'Place of Birth': 'placeOfBirthList/placeOfBirthItem/placeOfBirth',
  'Vessel Call Sign': 'vesselInfo/callSign',
  'Vessel Type': 'vesselInfo/vesselType',
  'Vessel Flag': 'vesselInfo/vesselFlag',
  'Vessel Owner': 'vesselInfo/vesselOwner',
};

export const ofacClassicXml: ListFormat = {
  recognises: (file) => xmlRootOf(file) === 'sdnList',
  sources: (files) =>
    files.map((file) => createSource({ ...listOf(file), format: 'OFAC XML', file, read })),
};

function listOf(file: ListFile): ListIdentity {
  const programLists = file.head.match(/<programList>.*?<\/programList>/gs) ?? [];
  const programs = programLists.map((list) => list.match(/(?<=<program>)[^<]+/g) ?? []);
  return listByPrograms(file, programs);
}

async function* read(file: ListFile, reading: Reading): AsyncGenerator<PartyDraft> {
  let statedCount = '';
  let count = 0;
  for await (const record of readXmlRecords(file, [HEADING, 'sdnEntry'], reading.progress)) {
    if (record.name === HEADING) {
      const [month, day, year] = record.text('Publish_Date').split('/');
      reading.publishedAt = parsePublishedAt(parseDateRange(`${year}-${month}-${day}`)?.from);
      statedCount = record.text('Record_Count');
    } else if (record.name === 'sdnEntry') {
      count += 1;
      yield partyOf(record);
    }
  }
  if (statedCount !== '' && Number(statedCount) !== count) {
    throw refusal(file, `it states ${statedCount} entries but holds ${count}, ${CUT_SHORT}`);
  }
}

function partyOf(entry: XmlElement): PartyDraft {
  const party = new PartyDraft(entry.text('uid'), 'sanctions', partyTypeOf(entry.text('sdnType')));
  party.addName(nameOf(entry), 'primary');
  for (const alias of entry.all('akaList/aka')) {
    party.addName(nameOf(alias), alias.text('category') === 'weak' ? 'weak' : 'alias');
  }
  entry.texts('programList/program').forEach((program) => party.addProgram(program));
  for (const date of entry.texts('dateOfBirthList/dateOfBirthItem/dateOfBirth')) {
    party.addBirthDate(parseDateRange(date));
  }
  addFeatures(party, entry);
  return party;
}

function addFeatures(party: PartyDraft, entry: XmlElement): void {
  for (const [label, path] of Object.entries(FEATURE_PATHS)) {
    entry.texts(path).forEach((value) => addFeature(party, label, value));
  }
  for (const id of entry.all('idList/id')) {
    addFeature(party, id.text('idType'), joinParts([id.text('idNumber'), id.text('idCountry')]));
  }
  for (const address of entry.all('addressList/address')) {
    party.addCountry(address.text('country'));
    party.addDetail('Address', joinParts(ADDRESS.map((part) => address.text(part))));
  }
}

function nameOf(element: XmlElement): string {
  return joinParts([element.text('lastName'), element.text('firstName')]);
}
