import type { DocumentType } from '../document-reading.js';
import type { Claims } from './claims.js';
import { type Mrz, readMrz } from './mrz/read-mrz.js';
import { NIN_FORMAT } from './numbers.js';
import { type TextLine, textOf } from './ocr/text-line.js';
import { printedCountry, printedType } from './print/heading.js';
import { type Print, readPrint } from './print/read-print.js';

/** What a page says through one view. */
export interface Reading {
  type?: DocumentType;
  countryCode?: string;
  print: Print;
  mrz?: Mrz;
  /** It has an MRZ, whether or not that could be read. */
  showsMrz: boolean;
  isPaperSlip: boolean;
}

export function interpret(lines: TextLine[]): Reading {
  const texts = lines.filter((line) => !line.isMrz).map((line) => textOf(line.glyphs));
  const mrz = readMrz(lines);
  // Cards of every kind share the MRZ's code for an identity card.
  const type = mrz?.type === 'passport' ? mrz.type : (printedType(texts) ?? mrz?.type);
  const print = readPrint(lines, type);
  return {
    type,
    countryCode: mrz?.countryCode ?? printedCountry(texts),
    print: { ...print, claims: withNin(print.claims, type) },
    mrz: mrz && { ...mrz, claims: withNin(mrz.claims, type) },
    showsMrz: lines.some((line) => line.isMrz),
    isPaperSlip: type === 'national_id' && texts.some((text) => /tracking/i.test(text)),
  };
}

/** On a national ID, a number of eleven digits is the NIN, whatever it is called. */
function withNin(claims: Claims, type: DocumentType | undefined): Claims {
  const isNin = type === 'national_id' && NIN_FORMAT.test(claims.number?.value ?? '');
  return isNin && !claims.nin ? { ...claims, nin: claims.number, number: undefined } : claims;
}
