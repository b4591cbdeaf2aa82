import type { ListFile } from '../../files/list-file.js';
import { type ListIdentity, OFAC_NON_SDN, OFAC_SDN } from '../../list-identity.js';

const NON_SDN_NAME = /(^|[^a-z])cons(olidated)?([^a-z]|$)|non.?sdn/i;
const NON_SDN_PROGRAM = /^(NS-|CMIC-|FSE-|CAPTA|561-)/;
const SDN_PROGRAM = /^(CUBA|SDNTK?|SDGT)$/;

export function listByName(file: ListFile): ListIdentity | undefined {
  if (NON_SDN_NAME.test(file.name)) {
    return OFAC_NON_SDN;
  }
  return /sdn/i.test(file.name) ? OFAC_SDN : undefined;
}

/**
 * OFAC's two lists share their layouts and some of their parties. A party whose programs all
 * belong to one list tells which this is; where the file starts with none, its name does.
 */
export function listByPrograms(file: ListFile, programsOfParties: string[][]): ListIdentity {
  const hasPartyOnlyIn = (pattern: RegExp): boolean =>
    programsOfParties.some(
      (names) => names.length > 0 && names.every((name) => pattern.test(name)),
    );
  const isNonSdn = hasPartyOnlyIn(NON_SDN_PROGRAM);
  if (isNonSdn !== hasPartyOnlyIn(SDN_PROGRAM)) {
    return isNonSdn ? OFAC_NON_SDN : OFAC_SDN;
  }
  return listByName(file) ?? (isNonSdn ? OFAC_NON_SDN : OFAC_SDN);
}
