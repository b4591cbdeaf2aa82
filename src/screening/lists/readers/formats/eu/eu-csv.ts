import { createSource, type Reading } from '../../create-source.js';
import type { ListFile, Progress } from '../../files/list-file.js';
import { hasColumns, readTable, type TableRow } from '../../files/list-table.js';
import type { ListFormat } from '../../list-format.js';
import { EU } from '../../list-identity.js';
import { parseDateRange, parsePublishedAt } from '../../parties/dates.js';
import { mergeById } from '../../parties/merge-by-id.js';
import { PartyDraft } from '../../parties/party-draft.js';
import { EU_FACTS, euPartyType } from './eu-facts.js';

const IS_HEADER = hasColumns('Entity_LogicalId', 'NameAlias_WholeName');

/** A column is `Fact_Field`. These fields are named otherwise than in the XML. */
const CSV_FIELDS: Record<string, string> = {
  dayOfMonth: 'Day',
  monthOfYear: 'Month',
  identificationTypeDescription: 'TypeDescription',
};

export const euCsv: ListFormat = {
  recognises: (file) => /Entity_LogicalId.*NameAlias_WholeName/i.test(file.head),
  sources: (files) => files.map((file) => createSource({ ...EU, format: 'EU CSV', file, read })),
};

function read(file: ListFile, reading: Reading): AsyncIterable<PartyDraft> {
  async function* readRows(progress: Progress): AsyncGenerator<PartyDraft> {
    for await (const row of readTable(file, IS_HEADER, progress)) {
      const [day, month, year] = row.get('fileGenerationDate').split('/');
      reading.publishedAt ??= parsePublishedAt(parseDateRange(`${year}-${month}-${day}`)?.from);
      yield partyOf(row);
    }
  }
  return mergeById(readRows, reading.progress);
}

function partyOf(row: TableRow): PartyDraft {
  const type = euPartyType(row.get('Entity_SubjectType'));
  const party = new PartyDraft(row.get('Entity_LogicalId'), 'sanctions', type);
  party.addDetail('Reference', row.get('Entity_EU_ReferenceNumber'));
  party.addDetail('Listed on', row.get('Entity_DesignationDate'));
  party.addDetail('Remarks', row.get('Entity_Remark'));
  party.addProgram(row.get('Entity_Regulation_Programme'));
  for (const [name, addFact] of Object.entries(EU_FACTS)) {
    addFact(party, (field) => row.get(`${name}_${CSV_FIELDS[field] ?? field}`));
  }
  return party;
}
