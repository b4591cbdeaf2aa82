import { LINEAGE_WORDS } from '../tables/minor-words.js';
import type { Reading } from '../words/name-words.js';
import { isMinor, isSubstantial, type Word } from '../words/word.js';
import type { Alignment, Pair, Side } from './align.js';
import { LIKENESS } from './likeness.js';
import { tellingWords } from './spare-words.js';

/** Something about two names as wholes that speaks against a match. */
export interface Concern {
  note: string;
  /** Weighed against the words that agree, so rare words can outweigh it. */
  doubt: number;
  /** Multiplies the score, so nothing outweighs it. */
  factor: number;
  appliesTo(alignment: Alignment, reading: Reading): boolean;
}

/** Takes even a perfect score so far under the threshold that no birth date lifts it back. */
const RULED_OUT = 0.75;

/** Up to this many letters, everyday words sound like listed names by chance. */
const SHORT_WORD_LETTERS = 4;
/** More than two common names weigh, and less than an ordinary word with a business word. */
const DISTINCTIVE_WEIGHT = 1.25;

export const TOO_LITTLE: Concern = {
  note: 'What agrees is too little to tell one party from another.',
  doubt: 0,
  factor: RULED_OUT,
  appliesTo: restsOnTooLittle,
};

export const CONCERNS: Concern[] = [
  {
    note: 'Each name has a part that the other contradicts.',
    doubt: 0,
    factor: RULED_OUT,
    appliesTo: ({ query, listed }, reading) =>
      tellingWords(query, reading).length > 0 && tellingWords(listed, reading).length > 0,
  },
  TOO_LITTLE,
  {
    note: 'The names of father and child have changed places.',
    doubt: 0,
    factor: RULED_OUT,
    appliesTo: reversesLineage,
  },
  {
    note: 'The parts are in a different order.',
    doubt: 0.06,
    factor: 1,
    appliesTo: ({ pairs }) => isReordered(pairs),
  },
  {
    note: 'The legal forms differ.',
    doubt: 0.2,
    factor: 1,
    appliesTo: ({ query, listed, pairs }) =>
      query.spare.some(isSpecificForm) &&
      listed.spare.some(isSpecificForm) &&
      !pairs.some((pair) => isSpecificForm(pair.query)),
  },
  {
    note: 'The name has a legal form, but the listed party is a person.',
    doubt: 0.15,
    factor: 1,
    appliesTo: ({ query, pairs }, reading) =>
      reading === 'person' &&
      query.spare.some((word) => word.role === 'legalForm') &&
      !isDistinctive(pairs),
  },
];

/** Whether several words agree closely, and are together too rare to do so by chance. */
export function isDistinctive(pairs: Pair[]): boolean {
  if (pairs.some((pair) => pair.likeness.doubt > LIKENESS.typo.doubt)) return false;
  const agreeing = pairs.filter((pair) => isSubstantial(pair.query) && isSubstantial(pair.listed));
  const weight = agreeing.reduce((sum, pair) => sum + pair.listed.weight, 0);
  return agreeing.length > 1 && agreeing.some(isRare) && weight >= DISTINCTIVE_WEIGHT;
}

export function isRare({ query, listed }: Pair): boolean {
  return isSubstantial(listed) && !query.isCommon && !listed.isCommon;
}

function restsOnTooLittle({ pairs, query, listed }: Alignment, reading: Reading): boolean {
  const agreeing = pairs.filter((pair) => pair.likeness.credit > 0 && !areMinor(pair));
  const hasSpare = tellingWords(query, reading).length + tellingWords(listed, reading).length > 0;
  if (!agreeing.some((pair) => isSubstantial(pair.query) && isSubstantial(pair.listed))) {
    // Some organizations have no name but letters or a title.
    return reading === 'person' || hasSpare || !spellsOutName(pairs);
  }
  if (agreeing.length > 1) return false;
  if (agreeing.some(isShortAndInexact)) return true;
  const isCommon = agreeing.some((pair) => pair.query.isCommon || pair.listed.isCommon);
  // "Mullah Omar" and "Grace Limited" are whole names, where "Omar" and "Grace" are not.
  const isQualified = pairs.length > 1 && pairs.every(isClose);
  return hasSpare || (isCommon && !isQualified);
}

function isShortAndInexact({ query, listed }: Pair): boolean {
  if (query.spelling === listed.spelling || query.script !== listed.script) return false;
  return Math.min(query.spelling.length, listed.spelling.length) <= SHORT_WORD_LETTERS;
}

function isClose(pair: Pair): boolean {
  return pair.likeness.doubt <= LIKENESS.consonants.doubt;
}

function spellsOutName(pairs: Pair[]): boolean {
  return pairs.length > 1 && pairs.some((pair) => pair.query.role !== 'legalForm');
}

function areMinor(pair: Pair): boolean {
  return isMinor(pair.query) && isMinor(pair.listed);
}

function isReordered(pairs: Pair[]): boolean {
  let previous = -1;
  for (const pair of pairs) {
    if (areMinor(pair)) continue;
    if (pair.listedAt < previous) return true;
    previous = pair.listedAt;
  }
  return false;
}

function reversesLineage({ query, listed }: Alignment): boolean {
  const father = fatherOf(query);
  if (father === undefined || father === query.words[0]?.family) return false;
  return father === listed.words[0]?.family && fatherOf(listed) === query.words[0]?.family;
}

function fatherOf({ words }: Side): string | undefined {
  return LINEAGE_WORDS.includes(words[1]?.spelling ?? '') ? words[2]?.family : undefined;
}

function isSpecificForm(word: Word): boolean {
  return word.legalKind !== undefined && word.legalKind !== 'any';
}
