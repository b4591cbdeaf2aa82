import { createSource } from '../../create-source.js';
import { type ListFile, refusal } from '../../files/list-file.js';
import type { ListFormat } from '../../list-format.js';
import { type ListIdentity, OFAC_NON_SDN, OFAC_SDN } from '../../list-identity.js';
import type { ListSource } from '../../list-source.js';
import { type Companions, programsOf, readOfacSet } from './csv-parties.js';
import { firstRows, roleOf } from './csv-rows.js';
import { listByName, listByPrograms } from './which-list.js';

interface CsvSet {
  list: ListIdentity;
  primary: ListFile;
  companions: Companions;
}

export const ofacCsvSet: ListFormat = {
  recognises: (file) => roleOf(file) !== undefined,
  sources(files) {
    const sets = files.filter((file) => roleOf(file) === 'primary').map(setOf);
    files.forEach((file) => addCompanion(sets, file));
    return sets.map(sourceOf);
  },
};

function setOf(primary: ListFile): CsvSet {
  const list = listByPrograms(primary, firstRows(primary).map(programsOf));
  return { list, primary, companions: {} };
}

function addCompanion(sets: CsvSet[], file: ListFile): void {
  const role = roleOf(file);
  if (role === undefined || role === 'primary') {
    return;
  }
  const list = listByName(file) ?? (sets.length === 1 ? sets[0]?.list : OFAC_SDN);
  const set = sets.find((candidate) => candidate.list === list);
  if (!set) {
    const primary = list === OFAC_NON_SDN ? 'CONS_PRIM.CSV' : 'SDN.CSV';
    throw refusal(file, `it holds only the ${role} of an OFAC list. Give ${primary} with it.`);
  }
  if (set.companions[role]) {
    throw refusal(file, `${set.companions[role].name} also holds the ${role}. Give one of them.`);
  }
  set.companions[role] = file;
}

function sourceOf({ list, primary, companions }: CsvSet): ListSource {
  return createSource({
    ...list,
    format: 'OFAC CSV',
    file: primary,
    companions: Object.values(companions),
    read: (file, reading) => readOfacSet(file, companions, reading),
  });
}
