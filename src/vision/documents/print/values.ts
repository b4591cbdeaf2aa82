import type { DocumentType } from '../../document-reading.js';
import type { Claim } from '../claims.js';
import { parseDate } from '../dates.js';
import { asLetters } from '../look-alikes.js';
import { inUsualShape } from '../numbers.js';
import { confidenceOf, type Glyph, textOf } from '../ocr/text-line.js';
import type { LabelKind } from './labels.js';

type Reader = (glyphs: Glyph[], type?: DocumentType) => Claim | undefined;

const NAME = /^[A-Z][A-Z', -]*[A-Z]$/;
const NUMBER = /^(?=.*\d)[A-Z\d]{6,29}$/;
const GENDERS: Record<string, string> = { M: 'male', MALE: 'male', F: 'female', FEMALE: 'female' };

export const readName: Reader = (glyphs) => {
  const words = textOf(glyphs).replace(/\. ?/g, ' ').split(' ').map(restoreCapitalI);
  const value = words.join(' ').toUpperCase().replace(/[01]/g, asLetters);
  const tidy = value.replace(/ ?([-']) ?/g, '$1').replace(/ +/g, ' ');
  return NAME.test(tidy) ? { value: tidy, confidence: confidenceOf(glyphs) } : undefined;
};

const readDate: Reader = (glyphs) => {
  const text = textOf(glyphs);
  const value = parseDate(text);
  // A month's translation is not used, so doubt about it does not matter.
  const translation = /\/ ?[a-z][a-z0]*/i.exec(/[a-z] ?\//i.test(text) ? text : '');
  const used = translation ? glyphs.toSpliced(translation.index, translation[0].length) : glyphs;
  return value ? { value, confidence: confidenceOf(used) } : undefined;
};

const readGender: Reader = (glyphs) => {
  const [word = ''] = textOf(glyphs).toUpperCase().replaceAll(' ', '').split('/');
  const value = GENDERS[word];
  return value ? { value, confidence: confidenceOf(glyphs) } : undefined;
};

export const readNumber: Reader = (glyphs, type) => {
  const kept = glyphs.filter((glyph) => !/[ .-]/.test(glyph.char));
  const text = textOf(kept).replaceAll('l', 'I').toUpperCase();
  if (!NUMBER.test(text)) return undefined;
  const shaped = inUsualShape(text, type);
  if (shaped) return { value: shaped, confidence: confidenceOf(kept) };
  return { value: text, confidence: Math.min(...kept.map((glyph) => glyph.strictConfidence)) };
};

const readNin: Reader = (glyphs) => readNumber(glyphs, 'national_id');

/** In most sans-serif fonts a small L and a capital I are one shape. */
function restoreCapitalI(word: string): string {
  const smallLetters = word.match(/[a-km-z]/g)?.length ?? 0;
  const capitals = word.match(/[A-HJ-Z]/g)?.length ?? 0;
  if (capitals > smallLetters + 1 || smallLetters === 0) return word.replaceAll('l', 'I');
  return word.replace(/(?<=[a-z])[I1]/gi, (char) => (char === 'i' ? char : 'l')).replace(/^l/, 'I');
}

export const READERS: Record<LabelKind, Reader> = {
  lastName: readName,
  givenNames: readName,
  firstName: readName,
  middleName: readName,
  otherNames: readName,
  fullName: readName,
  dateOfBirth: readDate,
  expiresOn: readDate,
  gender: readGender,
  number: readNumber,
  nin: readNin,
  other: () => undefined,
};
