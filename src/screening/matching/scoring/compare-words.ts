import { editDistance, isLetterSwap } from '../words/edit-distance.js';
import { opensWithVowel } from '../words/sound.js';
import { isExact, type Word } from '../words/word.js';
import { LIKENESS, type Likeness } from './likeness.js';

const MIN_LETTERS = { shortTypo: 3, typo: 5, nearSound: 5, twoTypos: 6 };
const MIN_CONSONANTS = { same: 3, near: 5 };

/** How two words are alike, whatever names they stand in, or nothing if they are not. */
export function compareWords(left: Word, right: Word): Likeness | undefined {
  if (left.spelling === right.spelling) return LIKENESS.same;
  if (left.legalKind && left.legalKind === right.legalKind) return LIKENESS.legalForm;
  if (left.script === 'syllabic' && right.script === 'syllabic') return undefined;
  if (left.sound === right.sound) return LIKENESS.sound;
  if (left.family === right.family) return LIKENESS.family;
  if (isExact(left) || isExact(right)) return undefined;
  if (left.script === 'consonantal' && right.script !== 'consonantal') {
    return compareAcrossScripts(left, right);
  }
  if (right.script === 'consonantal' && left.script !== 'consonantal') {
    return compareAcrossScripts(right, left);
  }
  if (left.shortFor.includes(right.family) || right.shortFor.includes(left.family)) {
    return LIKENESS.nickname;
  }
  return compareLetters(left, right);
}

function compareLetters(left: Word, right: Word): Likeness | undefined {
  const letters = Math.max(left.spelling.length, right.spelling.length);
  const isLong = letters >= MIN_LETTERS.nearSound;
  const limit = isLong && mayBeTwoEditsApart(left, right) ? 2 : 1;
  const edits = editDistance(left.spelling, right.spelling, limit);
  const areBothKnown = left.isCommon && right.isCommon;
  if (edits === 1) return areBothKnown ? LIKENESS.otherName : judgeOneEdit(left, right, letters);
  if (areBothKnown || !isLong) return undefined;

  if (editDistance(left.sound, right.sound, 1) === 1) return LIKENESS.nearSound;
  if (differInVowels(left, right)) {
    const isNear = edits === 2 || editDistance(left.sound, right.sound, 2) === 2;
    return isNear ? LIKENESS.nearSound : undefined;
  }
  const mayHaveTwoTypos = letters >= MIN_LETTERS.twoTypos && left.sound[0] === right.sound[0];
  return edits === 2 && mayHaveTwoTypos ? LIKENESS.twoTypos : undefined;
}

/** Counting to two is the costly part, and only these pairs can gain by it. */
function mayBeTwoEditsApart(left: Word, right: Word): boolean {
  return left.sound[0] === right.sound[0] || differInVowels(left, right);
}

function judgeOneEdit(left: Word, right: Word, letters: number): Likeness | undefined {
  if (isLetterSwap(left.spelling, right.spelling)) return LIKENESS.swap;
  if (letters >= MIN_LETTERS.typo) return LIKENESS.typo;
  return letters >= MIN_LETTERS.shortTypo ? LIKENESS.shortTypo : undefined;
}

function differInVowels(left: Word, right: Word): boolean {
  return left.skeleton.length >= MIN_CONSONANTS.same && left.skeleton === right.skeleton;
}

function compareAcrossScripts(unvowelled: Word, vowelled: Word): Likeness | undefined {
  if (unvowelled.skeleton === vowelled.skeleton) {
    return vowelsFit(unvowelled.spelling, vowelled.spelling) ? LIKENESS.consonants : undefined;
  }
  const consonants = Math.max(unvowelled.skeleton.length, vowelled.skeleton.length);
  if (consonants < MIN_CONSONANTS.near) return undefined;
  const edits = editDistance(unvowelled.skeleton, vowelled.skeleton, 1);
  return edits === 1 ? LIKENESS.twoTypos : undefined;
}

/** Long vowels and opening vowels are written even there, which tells Hasan from Husayn. */
function vowelsFit(unvowelled: string, vowelled: string): boolean {
  if (unvowelled.includes('w') && !/[ouvw]/.test(vowelled)) return false;
  if (unvowelled.includes('y') && !/[eiy]/.test(vowelled)) return false;
  if (opensWithVowel(unvowelled) !== opensWithVowel(vowelled)) return false;
  return /[aiwy]h?$/.test(unvowelled) || !/[aio]$/.test(vowelled);
}
