import { createSource, type Reading } from '../../create-source.js';
import { type ListFile, refusal, stageOf } from '../../files/list-file.js';
import type { XmlElement } from '../../files/xml-element.js';
import { readXmlRecords, xmlRootOf } from '../../files/xml-records.js';
import type { ListFormat } from '../../list-format.js';
import { type ListIdentity, OFAC_NON_SDN, OFAC_SDN } from '../../list-identity.js';
import { parsePublishedAt } from '../../parties/dates.js';
import type { PartyDraft } from '../../parties/party-draft.js';
import { advancedPartyOf, dateOf } from './advanced-party.js';
import { References } from './advanced-references.js';
import { listByName } from './which-list.js';

const SDN_LIST = 'SDN List';
const RECORDS = [
  'DateOfIssue',
  'ReferenceValueSets',
  'Location',
  'IDRegDocument',
  'DistinctParty',
  'ProfileRelationship',
  'SanctionsEntry',
];

export const ofacAdvancedXml: ListFormat = {
  recognises: (file) => xmlRootOf(file) === 'Sanctions' && file.head.includes('ReferenceValueSets'),
  sources: (files) =>
    files.map((file) => createSource({ ...listOf(file), format: 'OFAC advanced XML', file, read })),
};

/** Only the end of the file is sure to tell, so reading checks this answer. */
function listOf(file: ListFile): ListIdentity {
  if (!file.head.includes(`>${SDN_LIST}<`)) {
    return OFAC_NON_SDN;
  }
  return listByName(file) ?? (file.head.includes('>SDNTK<') ? OFAC_SDN : OFAC_NON_SDN);
}

/** Programs follow the last party in the file, so parties are held until it ends. */
async function* read(file: ListFile, reading: Reading): AsyncGenerator<PartyDraft> {
  const references = new References();
  const partiesByProfile = new Map<string, PartyDraft>();
  const sdnProfiles = new Set<string>();
  for await (const record of readXmlRecords(file, RECORDS, stageOf(reading.progress, 0, 0.9))) {
    if (record.name === 'DateOfIssue') {
      reading.publishedAt = parsePublishedAt(dateOf(record)?.from);
    } else if (record.name === 'ReferenceValueSets') {
      references.addValueSets(record);
    } else if (record.name === 'Location') {
      references.addLocation(record);
    } else if (record.name === 'IDRegDocument') {
      references.addDocument(record);
    } else if (record.name === 'DistinctParty') {
      const profile = record.first('Profile')?.attribute('ID') ?? '';
      partiesByProfile.set(profile, advancedPartyOf(record, references));
    } else if (record.name === 'SanctionsEntry') {
      const profile = record.attribute('ProfileID');
      addEntry(partiesByProfile.get(profile), record, references);
      if (references.label('List', record) === SDN_LIST) {
        sdnProfiles.add(profile);
      }
    }
  }
  checkList(file, sdnProfiles.size, partiesByProfile.size);
  yield* partiesByProfile.values();
}

function addEntry(party: PartyDraft | undefined, entry: XmlElement, references: References): void {
  party?.addDetail('Listed on', dateOf(entry.first('EntryEvent/Date'))?.from ?? '');
  for (const measure of entry.all('SanctionsMeasure')) {
    if (references.label('SanctionsType', measure) === 'Program') {
      party?.addProgram(measure.text('Comment'));
    }
  }
}

function checkList(file: ListFile, sdnParties: number, parties: number): void {
  const isSdn = sdnParties > parties / 2;
  if (parties > 0 && isSdn !== (listOf(file) === OFAC_SDN)) {
    const [title, name] = isSdn ? [OFAC_SDN.title, 'SDN'] : [OFAC_NON_SDN.title, 'CONS'];
    throw refusal(file, `its entries are those of the ${title}. Name it ${name}_ADVANCED.XML.`);
  }
}
