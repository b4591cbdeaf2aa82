import { MATCH_THRESHOLD } from '../name-match.js';
import { isSubstantial, type Word } from '../words/word.js';

// Sets of words and of letters are held as the bits of an integer.

/**
 * Enough of a listed name to rule it out without scoring it: a bit for each letter that a word
 * opens with, and above those the number of words. A search reads thousands, so it is one integer.
 */
export type Outline = number;

export interface QueryOutline {
  wordCount: number;
  /** The same without narration and numbers, which a hit may leave over. */
  nameWordCount: number;
  substantialBits: number;
  /** The substantial words that are neither narration, numbers nor places. */
  coreBits: number;
  /** The opening of each word. */
  openings: number[];
}

/** Support is the evidence of the words found, less what their doubt uses up at this rate. */
export const EVIDENCE_PER_DOUBT = MATCH_THRESHOLD / (1 - MATCH_THRESHOLD);

/** Each is under what a hit needs, since minor words and a birth date may make up the rest. */
export const LEAST_SUPPORT = { allWords: -0.4, spareWord: 0.1, faintWord: 0.45 };
const OPENING_BITS = 27;
const DIGIT_OPENING = 1;
const LETTERS_BEFORE_A = 'a'.charCodeAt(0) - 1;

export function outlineListed(words: Word[]): Outline {
  const openingBits = words.reduce((bits, word) => bits | openingOf(word), 0);
  return (countBits(substantialBitsOf(words)) << OPENING_BITS) | openingBits;
}

export function outlineQuery(words: Word[]): QueryOutline {
  const substantialBits = substantialBitsOf(words);
  const noiseBits = bitsOf(words, (word) => word.isNarration || word.role === 'number');
  const nameBits = substantialBits & ~noiseBits;
  return {
    wordCount: countBits(substantialBits),
    nameWordCount: countBits(nameBits),
    substantialBits,
    coreBits: nameBits & ~bitsOf(words, (word) => word.isPlace),
    openings: words.map(openingOf),
  };
}

/**
 * A hit leaves words over in one name at most, so the shorter name must be found whole, or but for
 * one word whose likeness is too faint to be looked up: an initial, or two typing errors.
 */
export function isPromising(
  query: QueryOutline,
  listed: Outline,
  foundBits: number,
  support: number,
): boolean {
  const found = countBits(foundBits & query.substantialBits);
  const listedCount = listed >>> OPENING_BITS;
  const missing = Math.min(query.nameWordCount, listedCount) - found;
  if (missing > 1) return false;
  if (missing === 1) {
    return support >= LEAST_SUPPORT.faintWord && mayPairAnother(query, listed, foundBits);
  }
  const mayBeAsLong = listedCount >= query.nameWordCount && listedCount <= query.wordCount;
  if (mayBeAsLong) return support >= LEAST_SUPPORT.allWords;
  if (support < LEAST_SUPPORT.spareWord) return false;
  const isWholeOffice = listedCount === 1 && (query.coreBits & ~foundBits) === 0;
  return found > 1 || isWholeOffice || mayPairAnother(query, listed, foundBits);
}

/** Words that are only faintly alike still open with the same sound. */
function mayPairAnother(query: QueryOutline, listed: Outline, foundBits: number): boolean {
  for (let at = 0; at < query.openings.length; at++) {
    const isFound = (foundBits & (1 << at)) !== 0;
    if (!isFound && ((query.openings[at] ?? 0) & listed) !== 0) return true;
  }
  return false;
}

/** A legal form would pair with another in most organizations' names, and proves nothing. */
function openingOf(word: Word): number {
  if (word.role === 'legalForm') return 0;
  return bitOfFirstLetter(word.sound) | bitOfFirstLetter(word.family);
}

function bitOfFirstLetter(letters: string): number {
  const place = letters.charCodeAt(0) - LETTERS_BEFORE_A;
  return place > 0 ? 1 << place : DIGIT_OPENING;
}

/** The words that a name can be recognised by, repeats aside. */
function substantialBitsOf(words: Word[]): number {
  return bitsOf(
    words,
    (word, at) =>
      isSubstantial(word) && words.findIndex((other) => other.spelling === word.spelling) === at,
  );
}

function bitsOf(words: Word[], passes: (word: Word, at: number) => boolean): number {
  return words.reduce((bits, word, at) => (passes(word, at) ? bits | (1 << at) : bits), 0);
}

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}
