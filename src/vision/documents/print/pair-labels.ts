import type { DocumentType } from '../../document-reading.js';
import type { Claim } from '../claims.js';
import type { Cell } from './cells.js';
import type { LabelKind } from './labels.js';
import { valueBelow, valueBeside } from './neighbours.js';
import { READERS, readName } from './values.js';

export interface Pair {
  kind: LabelKind;
  /** Where its value stands, if anything does. */
  cell?: Cell;
  claim?: Claim;
}

type Side = typeof valueBelow;

/** Each label with its value. */
export function pairLabels(cells: Cell[], type: DocumentType | undefined): Pair[] {
  const labels = cells.flatMap((cell) => (cell.label ? [{ label: cell, kind: cell.label }] : []));
  const pairsOn = (side: Side): Pair[] =>
    labels.map(({ label, kind }) => {
      const cell = side(label, cells);
      return { kind, cell, claim: cell && READERS[kind](cell.glyphs, type) };
    });
  const below = pairsOn(valueBelow);
  const beside = pairsOn(valueBeside);
  const [usual, unusual] = support(beside) > support(below) ? [beside, below] : [below, beside];
  return usual.map((pair, index) => {
    const other = unusual[index];
    const isFree = other?.claim && !usual.some(({ cell }) => cell === other.cell);
    return !pair.claim && isFree ? other : pair;
  });
}

/** Any word passes for a name, so dates and numbers say more about where the values stand. */
function support(pairs: Pair[]): number {
  const weights = pairs.map(({ kind, claim }): number => {
    if (!claim) return 0;
    return READERS[kind] === readName ? 1 : 2;
  });
  return weights.reduce((sum, weight) => sum + weight, 0);
}
