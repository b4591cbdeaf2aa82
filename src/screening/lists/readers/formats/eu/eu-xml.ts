import { createSource, type Reading } from '../../create-source.js';
import type { ListFile, Progress } from '../../files/list-file.js';
import type { XmlElement } from '../../files/xml-element.js';
import { readXmlRecords, xmlRootOf } from '../../files/xml-records.js';
import type { ListFormat } from '../../list-format.js';
import { EU } from '../../list-identity.js';
import { parsePublishedAt } from '../../parties/dates.js';
import { mergeById } from '../../parties/merge-by-id.js';
import { PartyDraft } from '../../parties/party-draft.js';
import { EU_FACTS, euPartyType } from './eu-facts.js';

export const euXml: ListFormat = {
  recognises: (file) => xmlRootOf(file) === 'export' && /sanctionEntity|\/fsd\//.test(file.head),
  sources: (files) => files.map((file) => createSource({ ...EU, format: 'EU XML', file, read })),
};

function read(file: ListFile, reading: Reading): AsyncIterable<PartyDraft> {
  async function* readEntities(progress: Progress): AsyncGenerator<PartyDraft> {
    for await (const record of readXmlRecords(file, ['sanctionEntity'], progress)) {
      if (record.name === 'export') {
        reading.publishedAt = parsePublishedAt(record.attribute('generationDate'));
      } else {
        yield partyOf(record);
      }
    }
  }
  return mergeById(readEntities, reading.progress);
}

function partyOf(entity: XmlElement): PartyDraft {
  const type = euPartyType(entity.first('subjectType')?.attribute('code') ?? '');
  const party = new PartyDraft(entity.attribute('logicalId'), 'sanctions', type);
  party.addDetail('Reference', entity.attribute('euReferenceNumber'));
  party.addDetail('Listed on', entity.attribute('designationDate'));
  entity.texts('remark').forEach((remark) => party.addDetail('Remarks', remark));
  for (const regulation of entity.all('regulation')) {
    party.addProgram(regulation.attribute('programme'));
  }
  for (const [name, addFact] of Object.entries(EU_FACTS)) {
    entity.all(name).forEach((fact) => addFact(party, (field) => fact.attribute(field)));
  }
  return party;
}
