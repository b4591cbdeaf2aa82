import type { Reading } from '../../create-source.js';
import { type ListFile, refusal } from '../../files/list-file.js';
import { PartyDraft } from '../../parties/party-draft.js';
import { joinParts, splitValues } from '../../parties/text.js';
import { addRemarks } from './csv-remarks.js';
import { readOfacRows, type Role } from './csv-rows.js';
import { addFeature, partyTypeOf } from './features.js';

export type Companions = Partial<Record<Role, ListFile>>;

type RowsById = Map<string, string[][]>;

const REMARKS_CUT_AT = 1000;
const REMARKS_COLUMN = 11;
const FIRST_FEATURE_COLUMN = 4;
const FEATURE_COLUMNS = [
  'Title',
  'Vessel Call Sign',
  'Vessel Type',
  'Vessel Tonnage',
  'Vessel Gross Registered Tonnage',
  'Vessel Flag',
  'Vessel Owner',
];

export function programsOf(row: string[]): string[] {
  return splitValues(row[3] ?? '', /[[\]]/);
}

export async function* readOfacSet(
  primary: ListFile,
  companions: Companions,
  reading: Reading,
): AsyncGenerator<PartyDraft> {
  const aliases = await readCompanion(companions, 'aliases', reading);
  const addresses = await readCompanion(companions, 'addresses', reading);
  const comments = await readCompanion(companions, 'comments', reading);
  const ids = new Set<string>();
  let cutRemarks = 0;
  for await (const row of readOfacRows(primary, 'primary', reading.progress)) {
    const party = partyOf(row);
    ids.add(party.id);
    const start = row[REMARKS_COLUMN] ?? '';
    const isCut = start.length >= REMARKS_CUT_AT;
    const rest = isCut ? comments.get(party.id)?.[0]?.[1] : '';
    cutRemarks += rest === undefined ? 1 : 0;
    addRemarks(party, start + (rest ?? ''), rest !== undefined);
    aliases.get(party.id)?.forEach(([, , , name = '']) => party.addName(name, 'alias'));
    addresses.get(party.id)?.forEach((address) => addAddress(party, address));
    yield party;
  }
  checkBelongs(companions.aliases, aliases, ids, reading);
  checkBelongs(companions.addresses, addresses, ids, reading);
  if (cutRemarks > 0) {
    reading.note(
      `Cut remarks that no comments file continues: ${cutRemarks}. Wallets may be lost.`,
    );
  }
}

function partyOf(row: string[]): PartyDraft {
  const [id = '', name = '', type = ''] = row;
  const party = new PartyDraft(id, 'sanctions', partyTypeOf(type));
  party.addName(name, 'primary');
  programsOf(row).forEach((program) => party.addProgram(program));
  FEATURE_COLUMNS.forEach((label, index) => {
    addFeature(party, label, row[FIRST_FEATURE_COLUMN + index] ?? '');
  });
  return party;
}

function addAddress(party: PartyDraft, [, , street, city, country = '']: string[]): void {
  party.addCountry(country);
  party.addDetail('Address', joinParts([street, city, country]));
}

async function readCompanion(set: Companions, role: Role, reading: Reading): Promise<RowsById> {
  const rowsById: RowsById = new Map();
  const file = set[role];
  if (!file) {
    reading.note(`The set's file of ${role} was not given, so the list is incomplete.`);
    return rowsById;
  }
  for await (const row of readOfacRows(file, role)) {
    const id = row[0] ?? '';
    rowsById.set(id, [...(rowsById.get(id) ?? []), row]);
  }
  return rowsById;
}

function checkBelongs(
  file: ListFile | undefined,
  rows: RowsById,
  ids: Set<string>,
  reading: Reading,
): void {
  const strangers = [...rows.keys()].filter((id) => !ids.has(id)).length;
  if (file && strangers > rows.size / 2) {
    throw refusal(file, 'it belongs to another list. Give the files of one download together.');
  }
  if (file && strangers > 0) {
    reading.note(`${file.name} may be of another edition. Unknown parties in it: ${strangers}.`);
  }
}
