import { LRUCache } from 'lru-cache';
import type { LegalForm } from '../tables/legal-forms.js';
import { foldWord, type Script, scriptOf } from './fold.js';
import * as lexicon from './lexicon.js';
import { runTogether, skeletonOf, soundOf } from './sound.js';

/** One part of a name, with all that is known of it without looking at any list. */
export interface Word {
  /** As it was written. */
  text: string;
  script: Script;
  spelling: string;
  sound: string;
  skeleton: string;
  family: string;
  shortFor: readonly string[];
  role: lexicon.Role;
  legalKind: LegalForm['kind'] | undefined;
  /** A number, in digits, Roman numerals or English. */
  isNumeral: boolean;
  isCommon: boolean;
  /** Something that a bank writes around a name, such as "TRF" or an account number. */
  isNarration: boolean;
  isPlace: boolean;
  /** How much it says about who is meant. An ordinary surname weighs 1. */
  weight: number;
}

const MAX_CACHED_WORDS = 20_000;
const MAX_LETTERS = 100;

const COMMON_WEIGHTS = { veryCommon: 0.35, common: 0.55 };
const ROLE_WEIGHTS = { generic: 0.3, initial: 0.1, title: 0.1, particle: 0.05, legalForm: 0.05 };
/** By number of letters: many people share a short word by chance. */
const LENGTH_WEIGHTS = [0, 0.3, 0.4, 0.6, 0.8, 1, 1, 1.1];
const LONG_WORD_WEIGHT = 1.2;

const cache = new LRUCache<string, Word>({ max: MAX_CACHED_WORDS });

export function readWord(text: string): Word {
  let word = cache.get(text);
  if (word === undefined) {
    word = analyse(text);
    cache.set(text, word);
  }
  return word;
}

/** Titles, particles and legal forms come and go without changing who is meant. */
export function isMinor(word: Word): boolean {
  return word.role === 'title' || word.role === 'particle' || word.role === 'legalForm';
}

/** Whether a name can be recognised by this word. */
export function isSubstantial(word: Word): boolean {
  return word.role === 'name' || word.role === 'generic' || word.role === 'number';
}

/** In a number or a single syllable, one other letter makes another word. */
export function isExact(word: Word): boolean {
  return word.isNumeral || word.script === 'syllabic';
}

/** Whether a word that ends a screened name may be what a full field left of the listed word. */
export function mayBeCutFrom(last: Word, listed: Word): boolean {
  if (last.role !== 'name' || last.isCommon || isExact(last) || isMinor(listed)) return false;
  return listed.spelling.length > last.spelling.length && listed.spelling.startsWith(last.spelling);
}

/** The two words as if no space stood between them. */
export function joinWords(left: Word, right: Word): Word {
  const sound = runTogether(left.sound, right.sound);
  return {
    text: `${left.text} ${right.text}`,
    script: left.script === 'consonantal' ? 'consonantal' : 'alphabetic',
    spelling: left.spelling + right.spelling,
    sound,
    skeleton: runTogether(left.skeleton, right.skeleton),
    family: sound,
    shortFor: [],
    role: 'name',
    legalKind: undefined,
    isNumeral: left.role === 'number' && right.role === 'number',
    isCommon: false,
    isNarration: false,
    isPlace: false,
    weight: left.weight + right.weight,
  };
}

function analyse(text: string): Word {
  const script = scriptOf(text);
  const spelling = foldWord(text).slice(0, MAX_LETTERS);
  const sound = soundOf(spelling);
  const skeleton = skeletonOf(spelling);
  const family = lexicon.familyOf(sound);
  const role = script === 'syllabic' ? 'name' : lexicon.roleOf(spelling, family);
  const commonness =
    script === 'consonantal'
      ? lexicon.commonnessOfSkeleton(skeleton)
      : lexicon.commonnessOfFamily(family);
  return {
    text,
    script,
    spelling,
    sound,
    skeleton,
    family,
    shortFor: lexicon.fullNamesOf(spelling),
    role,
    legalKind: role === 'legalForm' ? lexicon.legalKindOf(spelling) : undefined,
    isNumeral: /^\d+$/.test(family),
    isCommon: commonness !== undefined || role === 'generic',
    isNarration: lexicon.isNarration(spelling),
    isPlace: lexicon.isPlace(spelling),
    weight: weigh(spelling, role, commonness),
  };
}

function weigh(spelling: string, role: lexicon.Role, commonness?: lexicon.Commonness): number {
  if (role !== 'name' && role !== 'number') return ROLE_WEIGHTS[role];
  if (commonness !== undefined) return COMMON_WEIGHTS[commonness];
  return LENGTH_WEIGHTS[spelling.length] ?? LONG_WORD_WEIGHT;
}
