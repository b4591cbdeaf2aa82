import { runTogether } from '../words/sound.js';
import type { Word } from '../words/word.js';

// Keys are hashes. A collision only adds a candidate, which the scorer then turns down.

const SPACE = { spelling: 1, sound: 2, family: 3, skeleton: 4, unvowelled: 5, run: 6 };
const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;
const NO_LETTER = -1;

/** Two words one edit apart share a key even when only their beginnings are used. */
const KEY_LETTERS = 8;
/** Fewer consonants than this fit too many words. */
const MIN_CONSONANTS = 3;
const MIN_RUN_CONSONANTS = 5;
const MAX_RUN_WORDS = 4;

/** The keys that a listed word is filed under. */
export function filingKeys(word: Word): number[] {
  const space = word.script === 'consonantal' ? SPACE.unvowelled : SPACE.skeleton;
  return [...sharedKeys(word), hash(space, word.skeleton)];
}

/** The keys under which words like this one are filed. */
export function searchKeys(word: Word): number[] {
  const keys = sharedKeys(word);
  keys.push(hash(SPACE.unvowelled, word.skeleton));
  if (word.script === 'consonantal' || word.skeleton.length >= MIN_CONSONANTS) {
    keys.push(hash(SPACE.skeleton, word.skeleton));
  }
  return keys;
}

/** Neighbouring words taken as one, or a word alone. */
export interface Run {
  key: number;
  start: number;
  length: number;
}

/** The short runs of a name, and all that begin it. Spaces play no part in their keys. */
export function runsOf(words: Word[]): Run[] {
  const runs: Run[] = [];
  for (let start = 0; start < words.length; start++) {
    let sound = '';
    let skeleton = '';
    let length = 0;
    let isUnvowelled = false;
    for (const word of words.slice(start, start === 0 ? undefined : start + MAX_RUN_WORDS)) {
      sound = runTogether(sound, word.sound);
      skeleton = runTogether(skeleton, word.skeleton);
      isUnvowelled ||= word.script === 'consonantal';
      const letters = isUnvowelled || skeleton.length >= MIN_RUN_CONSONANTS ? skeleton : sound;
      runs.push({ key: hash(SPACE.run, letters), start, length: ++length });
    }
  }
  return runs;
}

function sharedKeys(word: Word): number[] {
  const keys = [hash(SPACE.family, word.family)];
  for (const fullName of word.shortFor) keys.push(hash(SPACE.family, fullName));
  addNeighbourKeys(keys, SPACE.spelling, word.spelling);
  addNeighbourKeys(keys, SPACE.sound, word.sound);
  return keys;
}

/** The word whole, and without each of its letters in turn. */
function addNeighbourKeys(keys: number[], space: number, letters: string): void {
  const beginning = letters.slice(0, KEY_LETTERS);
  for (let skipped = NO_LETTER; skipped < beginning.length; skipped++) {
    keys.push(hash(space, beginning, skipped));
  }
}

function hash(space: number, letters: string, skipped = NO_LETTER): number {
  let value = Math.imul(FNV_OFFSET ^ space, FNV_PRIME);
  for (let at = 0; at < letters.length; at++) {
    if (at !== skipped) value = Math.imul(value ^ letters.charCodeAt(at), FNV_PRIME);
  }
  return value;
}
