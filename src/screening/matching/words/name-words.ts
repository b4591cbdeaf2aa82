import { splitWords } from './fold.js';
import { mergeLegalPhrases } from './legal-phrases.js';
import { isMinor, readWord, type Word } from './word.js';

/** Bounds the work on one name, and lets a set of its words fit the bits of one integer. */
const MAX_WORDS = 30;

/** "A.B." is initials in a person's name and a legal form in a company's, so both are kept. */
export interface Readings {
  person: Word[];
  organization: Word[];
}

export type Reading = keyof Readings;

export function readBothWays(name: string): Readings {
  const person = readName(name, 'person');
  const asWritten = name.includes(',') ? readWords(name) : person;
  return { person, organization: mergeLegalPhrases(asWritten) };
}

export function readName(name: string, reading: Reading): Word[] {
  if (reading === 'person') return readWords(putSurnameLast(name));
  return mergeLegalPhrases(readWords(name));
}

function readWords(text: string): Word[] {
  const words = splitWords(text)
    .map(readWord)
    .filter((word) => word.spelling !== '');
  return words.length > MAX_WORDS ? withoutPadding(words).slice(0, MAX_WORDS) : words;
}

/** Padding must not push the name itself past the limit. */
function withoutPadding(words: Word[]): Word[] {
  const kept = new Map<string, Word>();
  for (const word of words) {
    if (!isMinor(word) && !word.isNarration) kept.set(word.spelling, word);
  }
  return [...kept.values()];
}

function putSurnameLast(name: string): string {
  if (!name.includes(',')) return name;
  const parts = name.split(',', 3);
  return parts.length === 2 ? parts.reverse().join(' ') : name;
}
