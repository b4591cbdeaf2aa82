import type { ListKind } from '../../../../listed-party.js';
import type { Reading } from '../../create-source.js';
import type { ListFile, Progress } from '../../files/list-file.js';
import { hasColumns, readTable, type TableRow } from '../../files/list-table.js';
import type { ListFormat } from '../../list-format.js';
import { mentionsPeps } from '../../list-kind.js';
import type { ListOptions } from '../../list-source.js';
import { parseDateRange } from '../../parties/dates.js';
import { mergeById } from '../../parties/merge-by-id.js';
import { PartyDraft } from '../../parties/party-draft.js';
import { splitValues } from '../../parties/text.js';
import { sourcePerFile } from '../../source-per-file.js';
import { PARTY_SCHEMATA, WALLET_SCHEMA } from './schemata.js';

const IS_HEADER = hasColumns('id', 'schema', 'name', 'aliases');
const DETAIL_COLUMNS = {
  Source: 'dataset',
  Sanction: 'sanctions',
  Document: 'identifiers',
  Address: 'addresses',
};

export const simpleCsv: ListFormat = {
  recognises: (file) => /^\W*id\W+schema\W+name\W+aliases\W/.test(file.head),
  sources: sourcePerFile('OpenSanctions simple CSV', read),
};

function read(file: ListFile, options: ListOptions, reading: Reading): AsyncIterable<PartyDraft> {
  if (!options.kind) {
    reading.note(
      'An entry is read as a PEP if it has no sanction, and its dataset or the file is named ' +
        'for PEPs; any other as sanctioned. Use --kind sanctions|pep to choose.',
    );
  }
  async function* readRows(progress: Progress): AsyncGenerator<PartyDraft> {
    for await (const row of readTable(file, IS_HEADER, progress)) {
      if (PARTY_SCHEMATA.has(row.get('schema'))) {
        yield partyOf(row, options.kind ?? kindOf(row, file));
      }
    }
  }
  return mergeById(readRows, reading.progress);
}

function kindOf(row: TableRow, file: ListFile): ListKind {
  const isPep = row.get('sanctions') === '' && mentionsPeps(`${file.name} ${row.get('dataset')}`);
  return isPep ? 'pep' : 'sanctions';
}

function partyOf(row: TableRow, kind: ListKind): PartyDraft {
  const values = (column: string): string[] => splitValues(row.get(column));
  const party = new PartyDraft(row.get('id'), kind, PARTY_SCHEMATA.get(row.get('schema')));
  party.addName(row.get('name'), 'primary');
  if (row.get('schema') === WALLET_SCHEMA) {
    party.addWallet(row.get('name'), '');
  }
  values('aliases').forEach((alias) => party.addName(alias, 'alias'));
  values('birth_date').forEach((date) => party.addBirthDate(parseDateRange(date)));
  values('countries').forEach((country) => party.addCountry(country));
  values('program_ids').forEach((program) => party.addProgram(program));
  for (const [label, column] of Object.entries(DETAIL_COLUMNS)) {
    values(column).forEach((value) => party.addDetail(label, value));
  }
  return party;
}
