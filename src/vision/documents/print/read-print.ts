import type { DocumentType } from '../../document-reading.js';
import type { Claim, Claims } from '../claims.js';
import { recognisableNumber } from '../numbers.js';
import type { Box } from '../ocr/box.js';
import type { TextLine } from '../ocr/text-line.js';
import { toCells } from './cells.js';
import type { LabelKind } from './labels.js';
import { printedNames } from './names.js';
import { pairLabels } from './pair-labels.js';
import { unlabelledValues } from './unlabelled.js';

export interface Print {
  claims: Claims;
  /** What has a label, whether or not its value could be read. */
  labels: LabelKind[];
  /** The lines that may hold a value. */
  valueBoxes: Box[];
}

export function readPrint(lines: TextLine[], type: DocumentType | undefined): Print {
  const cells = lines.filter((line) => !line.isMrz).flatMap(toCells);
  const pairs = pairLabels(cells, type);
  const claimsFor = (kind: LabelKind): Claim[] =>
    pairs.flatMap((pair) => (pair.kind === kind && pair.claim) || []);
  const unlabelled = unlabelledValues(cells, pairs, type);
  const hasNumber = claimsFor('number').length + claimsFor('nin').length > 0;
  return {
    claims: {
      ...printedNames(pairs, cells),
      dateOfBirth: claimsFor('dateOfBirth')[0] ?? unlabelled.dateOfBirth,
      gender: claimsFor('gender')[0] ?? unlabelled.gender,
      expiresOn: claimsFor('expiresOn')[0] ?? unlabelled.expiresOn,
      number: hasNumber ? bestNumber(claimsFor('number'), type) : unlabelled.number,
      nin: claimsFor('nin')[0],
    },
    labels: pairs.map((pair) => pair.kind),
    valueBoxes: cells.filter((cell) => !cell.label).map((cell) => cell.box),
  };
}

/** A card may carry several numbers. Without one in its type's shape, there is no telling. */
function bestNumber(claims: Claim[], type: DocumentType | undefined): Claim | undefined {
  if (new Set(claims.map((claim) => claim.value)).size === 1) return claims[0];
  return recognisableNumber(claims, type);
}
