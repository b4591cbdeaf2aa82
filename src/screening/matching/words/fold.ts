import anyAscii from 'any-ascii';
import { CYRILLIC_LOOK_ALIKES, LATIN_LOOK_ALIKES, LETTER_SPELLINGS } from '../tables/letters.js';

/** `consonantal` scripts leave vowels unwritten. In `syllabic` ones each sign is a word. */
export type Script = 'alphabetic' | 'consonantal' | 'syllabic';

const MAX_CHARACTERS = 500;
const PRINTABLE_ASCII = /^[ -~]*$/;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u0640]/gu;
const APOSTROPHES = /['`´‘’ʻʼʾʿ]/g;
const SYMBOLS = /[™®©℠№]/g;
const SYLLABLE = /[\p{sc=Han}\p{sc=Hangul}]/gu;
const CONSONANTAL = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Devanagari}]/u;
const ARABIC_ARTICLE = /(?<!\p{L})ال(?!له)(?=\p{L}{2})/gu;
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;
const ASCII_WORD = /[a-z0-9]+/gi;

/** Cuts a name into its words, as they are written. */
export function splitWords(name: string): string[] {
  const text = name.slice(0, MAX_CHARACTERS).replace(APOSTROPHES, '');
  if (PRINTABLE_ASCII.test(text)) return text.match(ASCII_WORD) ?? [];
  const spaced = text
    .replace(SYMBOLS, ' ')
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .replace(SYLLABLE, ' $& ')
    .replace(ARABIC_ARTICLE, '$& ');
  return spaced.match(WORD) ?? [];
}

/** Spells a word in lower-case Latin letters and digits. */
export function foldWord(word: string): string {
  if (PRINTABLE_ASCII.test(word)) return word.toLowerCase();
  const respelled = replaceLetters(unmask(word), LETTER_SPELLINGS);
  return anyAscii(respelled)
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '');
}

export function scriptOf(word: string): Script {
  if (PRINTABLE_ASCII.test(word)) return 'alphabetic';
  if (CONSONANTAL.test(word)) return 'consonantal';
  return word.search(SYLLABLE) === 0 ? 'syllabic' : 'alphabetic';
}

/** A word that mixes alphabets is read by the look of its letters, not by their sound. */
function unmask(word: string): string {
  if (!/[a-z]/i.test(word)) return word;
  const latin = replaceLetters(word, LATIN_LOOK_ALIKES);
  return /\p{sc=Cyrillic}/u.test(latin) ? replaceLetters(word, CYRILLIC_LOOK_ALIKES) : latin;
}

function replaceLetters(word: string, replacements: Map<string, string>): string {
  let replaced = '';
  for (const letter of word) replaced += replacements.get(letter) ?? letter;
  return replaced;
}
