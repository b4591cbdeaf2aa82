import { splitWords } from './fold.js';
import { mergeLegalPhrases } from './legal-phrases.js';
import { readWord, type Word } from './word.js';

/** Bounds the work on one name, and lets a set of its words fit the bits of one integer. */
export const MAX_WORDS = 30;

/** "A.B." is initials in a person's name and a legal form in a company's, so both are kept. */
export interface Readings {
  person: Word[];
  organization: Word[];
}

export type Reading = keyof Readings;

export function readBothWays(name: string): Readings {
  return { person: readName(name, 'person'), organization: readName(name, 'organization') };
}

export function readName(name: string, reading: Reading): Word[] {
  const text = reading === 'person' ? putSurnameLast(name) : name;
  const words = splitWords(text)
    .map(readWord)
    .filter((word) => word.spelling !== '')
    .slice(0, MAX_WORDS);
  return reading === 'person' ? words : mergeLegalPhrases(words);
}

function putSurnameLast(name: string): string {
  if (!name.includes(',')) return name;
  const parts = name.split(',', 3);
  return parts.length === 2 ? parts.reverse().join(' ') : name;
}
