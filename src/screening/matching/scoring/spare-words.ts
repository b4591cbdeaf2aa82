import { LINEAGE_WORDS } from '../tables/minor-words.js';
import type { Reading } from '../words/name-words.js';
import { isMinor, type Word } from '../words/word.js';
import type { Side } from './align.js';

const MINOR_DOUBT = 0.02;
/** A string of titles says no more than two do. */
const MAX_MINOR_WORDS = 2;
const INITIAL_DOUBT = 0.1;
const PATRONYMIC_DOUBT = 0.08;
const PATRONYMIC_ENDING = /..[eo](vich|vych|vna)$/;
/** People drop middle names freely, and first or last names less so. */
const MIDDLE_NAME_DOUBT = { base: 0.14, perWeight: 0.06 };
const OUTER_NAME_DOUBT = { base: 0.18, perWeight: 0.15 };
/** One more word usually makes another organization. */
const ORGANIZATION_DOUBT = { generic: 0.36, other: 0.55 };
/** A name that is shortened at all is often shortened by several words. */
const FURTHER_NAME_SHARE = 0.5;

/** The words without a partner that could tell two parties apart. */
export function tellingWords(side: Side, reading: Reading): Word[] {
  return side.spare.filter((word) => isTelling(word, side, reading));
}

export function doubtOfSpareWords(side: Side, reading: Reading): number {
  const telling = tellingWords(side, reading);
  let doubt = Math.min(side.spare.length - telling.length, MAX_MINOR_WORDS) * MINOR_DOUBT;
  let share = 1;
  for (const word of telling) {
    if (reading === 'organization') {
      doubt += word.role === 'generic' ? ORGANIZATION_DOUBT.generic : ORGANIZATION_DOUBT.other;
    } else {
      doubt += share * doubtOfSpareName(word, side);
      share *= FURTHER_NAME_SHARE;
    }
  }
  return doubt;
}

function isTelling(word: Word, side: Side, reading: Reading): boolean {
  // The "General" of a company is no title.
  if (isMinor(word)) return word.role === 'title' && reading === 'organization';
  return !isRepeat(word, side);
}

function isRepeat(word: Word, side: Side): boolean {
  const isSame = (other: Word): boolean => other.spelling === word.spelling;
  return side.words.filter(isSame).length > side.spare.filter(isSame).length;
}

function doubtOfSpareName(word: Word, side: Side): number {
  if (word.role === 'initial') return INITIAL_DOUBT;
  if (isPatronymic(word, side)) return PATRONYMIC_DOUBT;
  const isOuter = word === side.words[0] || word === side.words.at(-1);
  const { base, perWeight } = isOuter ? OUTER_NAME_DOUBT : MIDDLE_NAME_DOUBT;
  return base + perWeight * word.weight;
}

function isPatronymic(word: Word, { words }: Side): boolean {
  const previous = words[words.indexOf(word) - 1];
  return PATRONYMIC_ENDING.test(word.spelling) || LINEAGE_WORDS.includes(previous?.spelling ?? '');
}
