import { isCurrency } from '../../platform/money/currencies.js';
import { isDomainWord, isEverydayWord } from './ordinary-words.js';
import { type Span, spanOf } from './span.js';

const WORD = /(?<![\p{L}\p{M}\p{N}])\p{L}[\p{L}\p{M}]*(?![\p{L}\p{M}\p{N}])/gu;
const QUOTED = /(?<=["“])[^"“”]{1,255}(?=["”])/g;
/** A mark inside a word is an apostrophe, and neither opens nor closes. */
const SINGLE_QUOTED = /(?<=(?<![\p{L}\p{N}])['‘])[\p{L}\p{N}].{0,254}?(?=['’](?![\p{L}\p{N}]))/gu;
const AFTER_A_TITLE = /(?<=\b(?:named|called|mr|mrs|ms|dr|chief|alhaji|alhaja)\.? )\p{L}+/giu;
const CAMEL_CASE_JOINT = /(?<=\p{Ll})(?=\p{Lu})/u;

/**
 * Names and places in text that a person typed. They have no shape to look for, so this works the
 * other way round: a word stays only if it is known to be an ordinary one.
 */
export function findNames(text: string): Span[] {
  const unknown = [...text.matchAll(WORD)].filter(([word]) => !isOrdinary(word));
  const titled = [...text.matchAll(AFTER_A_TITLE)];
  // Quotation marks pair up, so every second match lies between two quotations.
  const quoted = [...text.matchAll(QUOTED)].filter((_match, index) => index % 2 === 0);
  const found = [...quoted, ...text.matchAll(SINGLE_QUOTED), ...unknown, ...titled];
  return found.map((match) => spanOf('NAME', match));
}

function isOrdinary(word: string): boolean {
  // One Latin letter names nobody, but one Chinese character may.
  if (/^[a-z]$/i.test(word)) return true;
  if (word === word.toLowerCase()) return isDomainWord(word) || isEverydayWord(word);
  if (word === word.toUpperCase() && isCurrency(word)) return true;
  return word.split(CAMEL_CASE_JOINT).every(isDomainWord);
}
