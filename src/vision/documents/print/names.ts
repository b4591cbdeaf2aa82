import type { Claim, Claims } from '../claims.js';
import type { Cell } from './cells.js';
import type { LabelKind } from './labels.js';
import { valueBelow } from './neighbours.js';
import type { Pair } from './pair-labels.js';
import { readName } from './values.js';

/** "SURNAME, GIVEN NAMES", which licences and voter's cards print without a label. */
const INVERTED_NAME = /^([A-Z'-]+), ?([A-Z' -]+)$/;
/** What sets an address apart from such a name. */
const PLACE = /\b(STREET|ROAD|AVENUE|CLOSE|STATE|NIGERIA|LAGOS|ABUJA|FCT|NOT|ONLY)\b/;

export function printedNames(pairs: Pair[], cells: Cell[]): Claims {
  const lastName = pairFor(pairs, 'lastName')?.claim;
  const whole = pairFor(pairs, 'fullName')?.claim;
  const givenNames = givenNamesOf(pairs, cells);
  // Beside a surname, "Name" means the given names.
  if (lastName) return { lastName, givenNames: givenNames ?? whole };
  if (whole) return splitAtComma(whole) ?? { fullName: whole };
  if (givenNames) return { givenNames };
  return unlabelledName(pairs, cells) ?? {};
}

function pairFor(pairs: Pair[], kind: LabelKind): Pair | undefined {
  const ofKind = pairs.filter((pair) => pair.kind === kind);
  return ofKind.find((pair) => pair.claim) ?? ofKind[0];
}

/** All of them or nothing: a first name alone would pass for the whole. */
function givenNamesOf(pairs: Pair[], cells: Cell[]): Claim | undefined {
  const first = pairFor(pairs, 'givenNames') ?? pairFor(pairs, 'firstName');
  const middle = pairFor(pairs, 'middleName');
  const rest = middle ?? pairFor(pairs, 'otherNames');
  if (!first && middle) return undefined;
  if (first && !first.claim) return undefined;
  const parts = [first, rest].filter((part) => part?.cell);
  const claims = parts.flatMap((part) => part?.claim ?? []);
  if (claims.length === 0 || claims.length < parts.length) return undefined;
  if (first?.kind === 'firstName' && !rest && hasStrayNameBelow(first, pairs, cells)) {
    return undefined;
  }
  return {
    value: claims.map((claim) => claim.value.replace(/, ?/g, ' ')).join(' '),
    confidence: Math.min(...claims.map((claim) => claim.confidence)),
  };
}

/** Perhaps a middle name whose label was not recognised. */
function hasStrayNameBelow({ cell }: Pair, pairs: Pair[], cells: Cell[]): boolean {
  const below = cell && valueBelow(cell, cells);
  return !!below && !!readName(below.glyphs) && !pairs.some((pair) => pair.cell === below);
}

function splitAtComma({ value, confidence }: Claim): Claims | undefined {
  const [, last, given] = INVERTED_NAME.exec(value) ?? [];
  if (!last || !given) return undefined;
  return { lastName: { value: last, confidence }, givenNames: { value: given, confidence } };
}

function unlabelledName(pairs: Pair[], cells: Cell[]): Claims | undefined {
  const names = cells
    .filter((cell) => !cell.label && !pairs.some((pair) => pair.cell === cell))
    .flatMap((cell) => readName(cell.glyphs) ?? [])
    .filter((claim) => !PLACE.test(claim.value))
    .flatMap((claim) => splitAtComma(claim) ?? []);
  return names.length === 1 ? names[0] : undefined;
}
