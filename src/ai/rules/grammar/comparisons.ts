import type { Parts } from './clause.js';
import { Lexicon, re } from './lexicon.js';

export type Comparison = 'gt' | 'gte' | 'lt' | 'lte' | 'eq';

export interface Bound {
  /** Absent for a bare figure, which is exact for one payment and a minimum for several. */
  operator?: Comparison;
  value: number;
}

const MORE = '(?:more|greater|higher|larger|bigger) than';
const LESS = '(?:less|fewer|lower|smaller) than';

const BEFORE = new Lexicon<Comparison>([
  [`${MORE} or equal to|equal to or (?:${MORE}|above|over)|at or (?:above|over)`, 'gte'],
  [`${LESS} or equal to|equal to or (?:${LESS}|below|under)|at or (?:below|under)`, 'lte'],
  [`at ?least|not? ${LESS}|(?:a )?minimum of|reach(?:es|ing)?|>=|≥`, 'gte'],
  [`at most|not? ${MORE}|up to|(?:a )?maximum of|<=|≤`, 'lte'],
  [`${MORE}|over|above|beyond|exceed(?:s|ed|ing)?|in excess of|>`, 'gt'],
  [`${LESS}|under|below|<`, 'lt'],
  ['exactly|equal to|equals?|==?', 'eq'],
]);

const AFTER = new Lexicon<Comparison>([
  [re` (?:or|and) (?:more|above|over|higher|greater|up(?:wards)?)| plus|\+`, 'gte'],
  [' (?:or|and) (?:less|fewer|below|under|lower)', 'lte'],
]);

/** A figure with its comparison before it, after it, or left out. Read it with `readComparison`. */
export function compared(figure: string): string {
  // In "₦5k and under ₦9k", the comparison belongs to the second figure.
  const after = re`(?<after>${AFTER.pattern})(?! than| [^\s\d]{0,3} ?\d[\d,.]*(?![\d,.]| ?(?:sec|min|h|d|times)))`;
  return `(?:(?<before>${BEFORE.pattern}) ?)?${figure}(?:${after})?`;
}

/** Undefined for a figure with a comparison on both sides. */
export function readComparison({ before, after }: Parts, value: number): Bound | undefined {
  if (before && after) return undefined;
  if (before) return { operator: BEFORE.read(before), value };
  return after ? { operator: AFTER.read(after), value } : { value };
}

export function readRange(low: number, high: number): Bound[] | undefined {
  if (low > high) return undefined;
  return [
    { operator: 'gte', value: low },
    { operator: 'lte', value: high },
  ];
}

/** Whether some number is within all of them. If any is, the one midway between the tightest is. */
export function canAllHold(bounds: Bound[]): boolean {
  const floors = bounds.filter(({ operator }) => !operator?.startsWith('l'));
  const ceilings = bounds.filter(({ operator }) => !operator?.startsWith('g'));
  if (floors.length === 0 || ceilings.length === 0) return true;
  const floor = Math.max(...floors.map(({ value }) => value));
  const ceiling = Math.min(...ceilings.map(({ value }) => value));
  return bounds.every((bound) => isWithin((floor + ceiling) / 2, bound));
}

function isWithin(candidate: number, { operator = 'eq', value }: Bound): boolean {
  if (candidate === value) return ['gte', 'lte', 'eq'].includes(operator);
  return operator.startsWith(candidate > value ? 'g' : 'l');
}
