import type { DocumentType } from '../../document-reading.js';
import type { Claim, Claims } from '../claims.js';
import { NIN_FORMAT, NUMBER_FORMATS } from '../numbers.js';
import type { Box } from '../ocr/box.js';
import type { TextLine } from '../ocr/text-line.js';
import { type Cell, toCells } from './cells.js';
import type { LabelKind } from './labels.js';
import { printedNames } from './names.js';
import { type Pair, pairLabels } from './pair-labels.js';
import { readNumber } from './values.js';

export interface Print {
  claims: Claims;
  /** What has a label, whether or not its value could be read. */
  labels: LabelKind[];
  /** The lines that may hold a value. */
  valueBoxes: Box[];
}

/** The types whose number has a shape that nothing else on them has. */
const RECOGNISABLE_NUMBERS: Partial<Record<DocumentType, RegExp>> = {
  passport: NUMBER_FORMATS.passport,
  national_id: NIN_FORMAT,
  drivers_license: /^[A-Z]{3}\d{5}[A-Z]{2}\d{1,2}$/,
  voters_card: /^[\dA-F]{19}$/,
};

export function readPrint(lines: TextLine[], type: DocumentType | undefined): Print {
  const cells = lines.filter((line) => !line.isMrz).flatMap(toCells);
  const pairs = pairLabels(cells, type);
  const claimsFor = (kind: LabelKind): Claim[] =>
    pairs.flatMap((pair) => (pair.kind === kind && pair.claim) || []);
  const unpaired = cells.filter((cell) => !cell.label && !isPaired(cell, pairs));
  const numbers = [...claimsFor('number'), ...claimsFor('nin')];
  const number = bestNumber(claimsFor('number'), type);
  return {
    claims: {
      ...printedNames(pairs, cells),
      dateOfBirth: claimsFor('dateOfBirth')[0],
      gender: claimsFor('gender')[0],
      expiresOn: claimsFor('expiresOn')[0],
      number: numbers.length > 0 ? number : unlabelledNumber(unpaired, type),
      nin: claimsFor('nin')[0],
    },
    labels: pairs.map((pair) => pair.kind),
    valueBoxes: cells.filter((cell) => !cell.label).map((cell) => cell.box),
  };
}

function isPaired(cell: Cell, pairs: Pair[]): boolean {
  return pairs.some((pair) => pair.cell === cell);
}

/** A card may carry several numbers. Without one in its type's shape, there is no telling. */
function bestNumber(claims: Claim[], type: DocumentType | undefined): Claim | undefined {
  if (new Set(claims.map((claim) => claim.value)).size === 1) return claims[0];
  return onlyRecognisable(claims, type);
}

function unlabelledNumber(cells: Cell[], type: DocumentType | undefined): Claim | undefined {
  const claims = cells.flatMap((cell) => readNumber(cell.glyphs, type) ?? []);
  return onlyRecognisable(claims, type);
}

function onlyRecognisable(claims: Claim[], type: DocumentType | undefined): Claim | undefined {
  const shape = type && RECOGNISABLE_NUMBERS[type];
  const fitting = claims.filter((claim) => shape?.test(claim.value));
  return new Set(fitting.map((claim) => claim.value)).size === 1 ? fitting[0] : undefined;
}
