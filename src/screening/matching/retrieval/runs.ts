import { runTogether } from '../words/sound.js';
import { isMinor, type Word } from '../words/word.js';
import { hash } from './hash.js';

/** A run with fewer consonants is known by its vowels too. */
const MIN_RUN_CONSONANTS = 5;
const MIN_RUN_LETTERS = 3;
const MAX_RUN_WORDS = 4;

/** Neighbouring words taken as one, or a word alone. */
export interface Run {
  key: number;
  start: number;
  length: number;
}

/** The short runs of a name, and all that begin it. Legal forms and the like end none. */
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
      length++;
      const isWhole = length === words.length;
      if (!isWhole && (isMinor(word) || letters.length < MIN_RUN_LETTERS)) continue;
      runs.push({ key: hash('run', letters), start, length });
    }
  }
  return runs;
}
