import countries from 'i18n-iso-countries';
import { type Details, type FieldName, parse, type ParseResult } from 'mrz';
import type { DocumentType } from '../../document-reading.js';
import type { Claim, Claims } from '../claims.js';
import { toDate } from '../dates.js';
import { inUsualShape, NIN_FORMAT } from '../numbers.js';
import { confidenceOf, type TextLine } from '../ocr/text-line.js';
import { repairLines } from './repair-lines.js';

export interface Mrz {
  type?: DocumentType;
  countryCode?: string;
  /** Without any field whose check digit is wrong. */
  claims: Claims;
  /** What each wrong check digit covers. */
  brokenChecks: string[];
  /** All that check digits cover, to tell whether two readings are the same. */
  checkedText: Claim;
  /** The name fills its line, and may go on beyond it. */
  isNameCut: boolean;
}

const CHECKS: Partial<Record<FieldName, string>> = {
  documentNumberCheckDigit: 'the document number',
  birthDateCheckDigit: 'the date of birth',
  expirationDateCheckDigit: 'the expiry date',
  compositeCheckDigit: 'the whole zone',
};

export function readMrz(textLines: TextLine[]): Mrz | undefined {
  const repaired = repairLines(textLines.filter((line) => line.isMrz).map((line) => line.glyphs));
  const result = repaired && parseBest(repaired.lines);
  if (!repaired || !result) return undefined;
  const { lines } = repaired;
  const isCard = result.format === 'TD1';
  const nameLine = (isCard ? lines[2] : lines[0]?.slice(5)) ?? '';
  const countryCode = countries.alpha3ToAlpha2(lines[0]?.slice(2, 5) ?? '');
  return {
    type: typeOf(lines[0] ?? ''),
    countryCode,
    claims: {
      ...namesOf(nameLine, confidenceOf(repaired.nameGlyphs)),
      ...dataOf(result, countryCode),
    },
    brokenChecks: brokenChecksOf(result, lines),
    checkedText: {
      value: lines.slice(isCard ? 0 : 1, 2).join(''),
      confidence: confidenceOf(repaired.dataGlyphs),
    },
    isNameCut: !nameLine.endsWith('<'),
  };
}

/** As read, or failing that with the number's noughts and letter Os sorted out. */
function parseBest(lines: string[]): ParseResult | undefined {
  const [row, start] = lines.length === 3 ? [0, 5] : [1, 0];
  const line = lines[row] ?? '';
  const number = line.slice(start, start + 9);
  const spellings = [number, inUsualShape(number, 'passport'), number.replaceAll('O', '0')];
  try {
    const results = spellings
      .filter((spelling) => spelling !== undefined)
      .map((spelling) => lines.with(row, line.slice(0, start) + spelling + line.slice(start + 9)))
      .map((candidate) => parse(candidate, { autocorrect: true }));
    return results.find((result) => holds(result, 'documentNumberCheckDigit')) ?? results[0];
  } catch {
    // The lines fit no format.
    return undefined;
  }
}

function holds(result: ParseResult, check: FieldName): boolean {
  return result.details.some((detail) => detail.field === check && detail.valid);
}

function brokenChecksOf(result: ParseResult, lines: string[]): string[] {
  // Filler in the last place is a digit that was not seen, which is not a wrong one.
  const wasSeen = (detail: Details): boolean => /\d/.test(lines[detail.line]?.[detail.start] ?? '');
  return result.details
    .filter((detail) => !detail.valid && wasSeen(detail))
    .flatMap((detail) => (detail.field && CHECKS[detail.field]) ?? []);
}

function typeOf(firstLine: string): DocumentType | undefined {
  if (firstLine.startsWith('P')) return 'passport';
  if (/^([IAC]R|R)/.test(firstLine)) return 'residence_permit';
  return /^[IAC]/.test(firstLine) ? 'national_id' : undefined;
}

function namesOf(line: string, confidence: number): Claims {
  const [, last, given] = /^([A-Z]+(?:<[A-Z]+)*)<<([A-Z]+(?:<[A-Z]+)*)<*$/.exec(line) ?? [];
  if (!last || !given) return {};
  return {
    lastName: { value: last.replaceAll('<', ' '), confidence },
    givenNames: { value: given.replaceAll('<', ' '), confidence },
  };
}

function dataOf(result: ParseResult, countryCode: string | undefined): Claims {
  const { fields } = result;
  const claim = (value: string | null | undefined, check?: FieldName): Claim | undefined =>
    value && (!check || holds(result, check)) ? { value, confidence: 1 } : undefined;
  const optional = [fields.optional1, fields.optional2, fields.personalNumber];
  const nin = optional.find((value) => countryCode === 'NG' && NIN_FORMAT.test(value ?? ''));
  return {
    number: claim(result.documentNumber?.replaceAll(' ', ''), 'documentNumberCheckDigit'),
    nin: claim(nin, 'compositeCheckDigit'),
    dateOfBirth: claim(dateOf(fields.birthDate), 'birthDateCheckDigit'),
    expiresOn: claim(dateOf(fields.expirationDate), 'expirationDateCheckDigit'),
    gender: claim(fields.sex === 'male' || fields.sex === 'female' ? fields.sex : undefined),
  };
}

function dateOf(text: string | null | undefined): string | undefined {
  return text
    ? toDate(text.slice(0, 2), Number(text.slice(2, 4)), Number(text.slice(4)))
    : undefined;
}
