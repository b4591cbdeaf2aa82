import { mask } from '../../../platform/crypto/mask.js';

const IDENTITY_NUMBER = /(?:^|[^a-z])(?:sender)?(?:bvn|nin)(?![a-z])/i;

/** Whether a header or a field is that of a BVN or a NIN. */
export function namesIdentityNumber(name: string): boolean {
  return IDENTITY_NUMBER.test(name.replace(/(?<=[a-z])(?=[A-Z])/g, ' '));
}

/** The cells, with those under the header of a BVN or a NIN masked. */
export function shownCells(cells: string[], headers: string[]): string[] {
  return cells.map((cell, index) =>
    namesIdentityNumber(headers[index] ?? '') ? mask(cell) : cell,
  );
}
