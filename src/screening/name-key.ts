import { foldText } from '../platform/text/fold.js';

/** The same for spellings that differ only in case, accents, punctuation or order. */
export function nameKey(name: string): string {
  const words = foldText(name).match(/[\p{Letter}\p{Number}]+/gu) ?? [];
  return words.sort().join(' ');
}
