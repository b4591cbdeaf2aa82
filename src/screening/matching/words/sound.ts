type Respell = (spelling: string) => string;

/** Replaces in one pass. Where two rules fit at one place, the earlier wins. */
function respellWith(rules: Record<string, string>): Respell {
  const replacements = new Map(Object.entries(rules));
  const pattern = new RegExp([...replacements.keys()].join('|'), 'g');
  return (spelling) => spelling.replace(pattern, (found) => replacements.get(found) ?? found);
}

const respellSounds = respellWith({
  shch: 'sh',
  tsch: 'sh',
  sch: 'sh',
  tch: 'sh',
  ch: 'sh',
  dzh: 'j',
  dj: 'j',
  zh: 'j',
  ph: 'f',
  kh: 'h',
  gh: 'g',
  th: 't',
  dh: 'd',
  tz: 'ts',
  x: 'ks',
  w: 'v',
  ce: 'se',
  ci: 'si',
  c: 'k',
  q: 'k',
  ou: 'u',
  oo: 'u',
  ee: 'i',
  y: 'i',
});

const respellConsonants = respellWith({
  sch: 's',
  tch: 's',
  ch: 's',
  sh: 's',
  dzh: 'g',
  dj: 'g',
  zh: 'g',
  gh: 'g',
  j: 'g',
  ph: 'f',
  kh: 'h',
  th: 't',
  dh: 'd',
  x: 'ks',
  ce: 's',
  ci: 's',
  c: 'k',
  q: 'k',
  p: 'b',
});

const SILENT_ENDING = /(?<=.[aeiou])h$/;
const FINAL_H = /(?<=.)h$/;
const ROMAN_NUMERAL = /^x*v?i*$/;
const DIGIT_AMONG_LETTERS = /(?<!\d)\d(?=[a-z]{2})|(?<=[a-z])\d(?=[a-z])/g;
/** The letter that each digit from 0 to 9 is made to stand for. */
const DIGIT_LOOK_ALIKES = 'oizeasgtbg';
const FINAL_J = /(?<=[aeiy])j$/;
// Arabic and Hebrew write v, w and y with the letters of their long vowels.
const VOWELS = /[aeiouvwy]/g;
const DOUBLED_LETTER = /([a-z])\1+/g;

/** One spelling for all the ways in which Latin letters commonly write a sound. */
export function soundOf(spelling: string): string {
  if (ROMAN_NUMERAL.test(spelling)) return spelling;
  const respelled = respellSounds(readDigitsAsLetters(spelling).replace(FINAL_J, 'i'));
  return undouble(respelled).replace(SILENT_ENDING, '');
}

/** The consonants alone, which is all that a script without vowels can be compared by. */
export function skeletonOf(spelling: string): string {
  const respelled = respellConsonants(spelling).replace(FINAL_H, '');
  return undouble(respelled.replace(VOWELS, ''));
}

export function opensWithVowel(spelling: string): boolean {
  return spelling.search(VOWELS) === 0;
}

/** Puts two sounds or two skeletons together, as if they had been one word. */
export function runTogether(left: string, right: string): string {
  const isDoubled = left.at(-1) === right.at(0) && !isDigit(right.charAt(0));
  return isDoubled ? left + right.slice(1) : left + right;
}

function readDigitsAsLetters(spelling: string): string {
  return spelling.replace(DIGIT_AMONG_LETTERS, (digit) => DIGIT_LOOK_ALIKES.charAt(Number(digit)));
}

function undouble(letters: string): string {
  return letters.replace(DOUBLED_LETTER, '$1');
}

function isDigit(character: string): boolean {
  return character >= '0' && character <= '9';
}
