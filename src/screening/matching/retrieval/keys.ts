import { opensWithVowel } from '../words/sound.js';
import { isExact, type Word } from '../words/word.js';
import { hash, hashEdited } from './hash.js';

const ANY_LETTER = '?';
/** Fewer consonants than this fit too many words. */
const MIN_CONSONANTS = 4;
/** A word that is cut shorter than this is found by the rest of its name. */
const OPENING_LETTERS = 4;

/** The keys that a listed word is filed under. "musa" is also "?usa", "m?sa" and so on. */
export function filingKeys(word: Word): number[] {
  const { spelling, script } = word;
  const keys = familyKeys(word);
  if (isExact(word)) return keys;
  keys.push(hash(script === 'consonantal' ? 'unvowelled' : 'skeleton', consonantsOf(word)));
  keys.push(hash('spelling', spelling));
  if (spelling.length > OPENING_LETTERS) keys.push(openingKey(word));
  for (let at = 0; at < spelling.length; at++) keys.push(hashEdited(spelling, at, 1, ANY_LETTER));
  return keys;
}

/** The keys under which words like this one are filed. */
export function searchKeys(word: Word): number[] {
  const keys = familyKeys(word);
  if (isExact(word)) return keys;
  keys.push(hash('unvowelled', consonantsOf(word)));
  if (word.script === 'consonantal' || word.skeleton.length >= MIN_CONSONANTS) {
    keys.push(hash('skeleton', consonantsOf(word)));
  }
  return keys.concat(oneEditKeys(word.spelling));
}

/** The key under which longer words that open like this one are filed. */
export function openingKey(word: Word): number {
  return hash('opening', word.spelling.slice(0, OPENING_LETTERS));
}

/** Every script shows whether a word opens with a vowel. */
function consonantsOf(word: Word): string {
  return opensWithVowel(word.spelling) ? ANY_LETTER + word.skeleton : word.skeleton;
}

function familyKeys(word: Word): number[] {
  return [word.family, ...word.shortFor].map((family) => hash('family', family));
}

function oneEditKeys(spelling: string): number[] {
  const keys = [hashEdited(spelling, spelling.length, 0, ANY_LETTER)];
  for (let at = 0; at < spelling.length; at++) {
    const changed = hashEdited(spelling, at, 1, ANY_LETTER);
    const added = hashEdited(spelling, at, 0, ANY_LETTER);
    const dropped = hashEdited(spelling, at, 1, '');
    const swapped = hashEdited(spelling, at, 2, spelling.charAt(at + 1) + spelling.charAt(at));
    keys.push(changed, added, dropped, swapped);
  }
  return keys;
}
