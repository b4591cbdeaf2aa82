import { LEGAL_FORMS, type LegalForm } from '../tables/legal-forms.js';
import { editDistance } from './edit-distance.js';
import { joinWords, readWord, type Word } from './word.js';

interface Phrase {
  parts: string[];
  kind: LegalForm['kind'];
}

const MAX_DOTTED_LETTERS = 4;
const LETTERS_PER_TYPING_ERROR = 5;
const MAX_TYPING_ERRORS = 2;

/** Longest first, so that "limited liability company" wins over "limited liability". */
const PHRASES = LEGAL_FORMS.flatMap(phrasesOf).sort((a, b) => b.parts.length - a.parts.length);
const OPENING_WORDS = new Set(PHRASES.flatMap((phrase) => phrase.parts.slice(0, 2)));

/** Makes one word of each legal form written in several: "S.A.R.L.", "joint stock company". */
export function mergeLegalPhrases(words: Word[]): Word[] {
  const merged: Word[] = [];
  let end = 0;
  for (const [at, word] of words.entries()) {
    if (at < end) continue;
    const phrase = phraseAt(words, at);
    end = at + (phrase?.parts.length ?? 1);
    merged.push(phrase ? asLegalForm(words.slice(at, end), phrase) : word);
  }
  return merged;
}

function phraseAt(words: Word[], at: number): Phrase | undefined {
  // One of a phrase's first two words must be spelt right, which spares most names the search.
  const mayOpen = words.slice(at, at + 2).some((word) => OPENING_WORDS.has(word.spelling));
  return mayOpen ? PHRASES.find((phrase) => standsAt(phrase, words, at)) : undefined;
}

function phrasesOf({ kind, words, phrases }: LegalForm): Phrase[] {
  const abbreviations = words.filter((word) => word.length <= MAX_DOTTED_LETTERS);
  return [
    ...phrases.map((phrase) => ({ kind, parts: phrase.split(' ') })),
    ...abbreviations.map((abbreviation) => ({ kind, parts: [...abbreviation] })),
  ];
}

function standsAt({ parts }: Phrase, words: Word[], at: number): boolean {
  const end = at + parts.length;
  if (end > words.length) return false;
  if (!parts.every((part, offset) => isWrittenAs(part, words[at + offset]))) return false;
  // The first letters of "A.B.C." are not the Swedish "A.B.".
  return words[end - 1]?.role !== 'initial' || words[end]?.role !== 'initial';
}

function isWrittenAs(part: string, word?: Word): boolean {
  const limit = Math.min(Math.floor(part.length / LETTERS_PER_TYPING_ERROR), MAX_TYPING_ERRORS);
  return word !== undefined && editDistance(part, word.spelling, limit) <= limit;
}

function asLegalForm(words: Word[], phrase: Phrase): Word {
  const { role, weight } = readWord('ltd');
  return { ...words.reduce(joinWords), role, weight, legalKind: phrase.kind };
}
