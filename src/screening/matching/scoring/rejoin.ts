import { joinWords, type Word } from '../words/word.js';
import { compareWords } from './compare-words.js';
import { LIKENESS } from './likeness.js';

/** Shorter words are made of other words by chance too often to forgive any difference. */
const MIN_LETTERS_FOR_NEAR_JOIN = 7;
/** Vowels that one script writes and another leaves out make a run longer than its target. */
const MAX_EXCESS_LETTERS = 3;

/** Joins each run of words that the other name writes as one: "Abdul Aziz" for "Abdulaziz". */
export function rejoin(words: Word[], others: Word[]): Word[] {
  let joined = words;
  for (const target of others) {
    if (joined.some((word) => word.family === target.family)) continue;
    joined = joinRunLike(joined, target);
  }
  return joined;
}

function joinRunLike(words: Word[], target: Word): Word[] {
  for (let start = 0; start < words.length - 1; start++) {
    let run = words[start];
    if (run === undefined || !opens(run, target)) continue;
    let best: Word[] | undefined;
    let doubtToBeat = compareWords(run, target)?.doubt ?? Infinity;
    for (const [offset, word] of words.slice(start + 1).entries()) {
      run = joinWords(run, word);
      if (run.spelling.length > target.spelling.length + MAX_EXCESS_LETTERS) break;
      const doubt = doubtOfJoin(run, target);
      if (doubt >= doubtToBeat) continue;
      best = words.toSpliced(start, offset + 2, run);
      doubtToBeat = doubt;
    }
    if (best) return best;
  }
  return words;
}

function opens(word: Word, target: Word): boolean {
  if (word.script !== target.script) return target.skeleton.startsWith(word.skeleton);
  return word.spelling.length < target.spelling.length && word.spelling[0] === target.spelling[0];
}

function doubtOfJoin(run: Word, target: Word): number {
  const doubt = compareWords(run, target)?.doubt ?? Infinity;
  const isLong = target.spelling.length >= MIN_LETTERS_FOR_NEAR_JOIN;
  const limit = isLong ? LIKENESS.nearSound.doubt : LIKENESS.consonants.doubt;
  return doubt <= limit ? doubt : Infinity;
}
