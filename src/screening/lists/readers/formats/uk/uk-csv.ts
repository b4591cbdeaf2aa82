import { headerKey } from '../../../../../platform/csv/csv-table.js';
import type { DateRange, PartyType } from '../../../../listed-party.js';
import { createSource, type Reading } from '../../create-source.js';
import { type ListFile, type Progress, refusal } from '../../files/list-file.js';
import { hasColumns, readTable, type TableRow } from '../../files/list-table.js';
import type { ListFormat } from '../../list-format.js';
import { UK } from '../../list-identity.js';
import type { ListSource } from '../../list-source.js';
import { dateRangeOf, parseDateRange, parsePublishedAt } from '../../parties/dates.js';
import { mergeById } from '../../parties/merge-by-id.js';
import { PartyDraft } from '../../parties/party-draft.js';
import { joinParts, splitValues } from '../../parties/text.js';

const IS_HEADER = hasColumns('Unique ID', 'Name 6', 'Name type');
const REPORT_DATE = /Report Date:[\s",]*(\d\d?-\w{3}-\d{4})/i;
/** `Name 6` is the surname. */
const NAME = [1, 2, 3, 4, 5, 6].map((part) => `Name ${part}`);
const ADDRESS = [
  ...[1, 2, 3, 4, 5, 6].map((line) => `Address Line ${line}`),
  'Address Postal Code',
  'Address Country',
];
const COUNTRIES = [
  'Nationality(/ies)',
  'Country of birth',
  'Address Country',
  'Current believed flag of ship',
];
const TYPES = new Map<string, PartyType>([
  ['individual', 'person'],
  ['entity', 'company'],
  ['ship', 'vessel'],
]);
const DETAIL_COLUMNS = {
  'Listed on': ['Date Designated'],
  Gender: ['Gender'],
  Position: ['Position'],
  Remarks: ['Other Information'],
  Reasons: ['UK Statement of Reasons'],
  'Place of birth': ['Town of birth', 'Country of birth'],
  Passport: ['Passport number'],
  'National ID': ['National Identifier number'],
  'Registration number': ['Business registration number (s)'],
  'IMO number': ['IMO number'],
  Address: ADDRESS,
};

export const ukCsv: ListFormat = {
  recognises: (file) => /Name 6"?[,;\t]"?Name 1.*Regime/i.test(file.head),
  sources: (files) => files.map(sourceOf),
};

function sourceOf(file: ListFile): ListSource {
  if (!/Unique ID/i.test(file.head)) {
    throw refusal(
      file,
      'it is the retired OFSI consolidated list, which is no longer updated. ' +
        'Import the UK Sanctions List (UK-Sanctions-List.csv) instead.',
    );
  }
  return createSource({ ...UK, format: 'UK CSV', file, read });
}

function read(file: ListFile, reading: Reading): AsyncIterable<PartyDraft> {
  reading.publishedAt = parsePublishedAt(
    parseDateRange(REPORT_DATE.exec(file.head)?.[1] ?? '')?.from,
  );
  async function* readRows(progress: Progress): AsyncGenerator<PartyDraft> {
    for await (const row of readTable(file, IS_HEADER, progress)) {
      yield partyOf(row);
    }
  }
  return mergeById(readRows, reading.progress);
}

function partyOf(row: TableRow): PartyDraft {
  const cells = (columns: string[]): string[] => columns.map((column) => row.get(column));
  const type = TYPES.get(row.get('Designation Type').toLowerCase());
  const party = new PartyDraft(row.get('Unique ID'), 'sanctions', type);
  const aliasKind = /low|weak/i.test(row.get('Alias strength')) ? 'weak' : 'alias';
  const isPrimary = headerKey(row.get('Name type')) === 'primaryname';
  party.addName(joinParts(cells(NAME), ' '), isPrimary ? 'primary' : aliasKind);
  party.addName(row.get('Name non-latin script'), aliasKind);
  party.addBirthDate(birthDateOf(row.get('D.O.B')));
  party.addProgram(row.get('Regime Name'));
  splitValues(cells(COUNTRIES).join(';'), /[;|]/).forEach((country) => party.addCountry(country));
  for (const [label, columns] of Object.entries(DETAIL_COLUMNS)) {
    party.addDetail(label, joinParts(cells(columns)));
  }
  return party;
}

/** A part that is not known is a placeholder: `dd/mm/1945`, `00/00/1945`. */
function birthDateOf(text: string): DateRange | undefined {
  const [year, month, day] = text.split('/').reverse();
  return dateRangeOf(Number(year), Number(month) || 0, Number(day) || 0) ?? parseDateRange(text);
}
