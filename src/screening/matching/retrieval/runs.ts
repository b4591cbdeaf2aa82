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

/** The short runs of a name, and the whole of it. */
export function runsOf(words: Word[]): Run[] {
  const runs: Run[] = [];
  for (let start = 0; start < words.length; start++) addRunsFrom(start, words, runs);
  // A misplaced space changes how letters sound, so the whole name is also known by its spelling.
  const letters = words.map((word) => word.spelling).join('');
  if (letters !== '') runs.push({ key: hash('spelling', letters), start: 0, length: words.length });
  return runs;
}

function addRunsFrom(start: number, words: Word[], runs: Run[]): void {
  let sound = '';
  let skeleton = '';
  let length = 0;
  let isUnvowelled = false;
  for (const word of words.slice(start, start + MAX_RUN_WORDS)) {
    sound = runTogether(sound, word.sound);
    skeleton = runTogether(skeleton, word.skeleton);
    isUnvowelled ||= word.script === 'consonantal';
    length++;
    const letters = isUnvowelled || skeleton.length >= MIN_RUN_CONSONANTS ? skeleton : sound;
    const isTelling = !isMinor(word) && letters.length >= MIN_RUN_LETTERS;
    if (isTelling || length === words.length)
      runs.push({ key: hash('run', letters), start, length });
  }
}
