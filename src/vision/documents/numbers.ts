import type { DocumentType } from '../document-reading.js';
import type { Claim } from './claims.js';
import { asDigits, asLetters, foldLookAlikes } from './look-alikes.js';

export const NIN_FORMAT = /^\d{11}$/;

/** What Nigeria's issuers use. */
export const NUMBER_FORMATS: Partial<Record<DocumentType, RegExp>> = {
  passport: /^[A-Z]\d{8}$/,
  national_id: NIN_FORMAT,
  drivers_license: /^[A-Z]{3}[A-Z\d]{6,12}$/,
  voters_card: /^[A-Z\d]{9,29}$/,
};

/** Each gives the number in its type's usual shape, which says whether an O is a zero. */
const USUAL_SHAPES: Partial<Record<DocumentType, (text: string) => string | undefined>> = {
  passport: (text) => shaped(text, 'A99999999'),
  national_id: (text) => shaped(text, '99999999999'),
  drivers_license: (text) => shaped(text, 'AAA99999AA99') ?? shaped(text, 'AAA99999AA9'),
  voters_card: (text) => /^[\dA-F]+$/.exec(foldLookAlikes(text))?.[0],
};

/** Shapes that nothing else on each type has. */
const RECOGNISABLE_SHAPES: Partial<Record<DocumentType, RegExp>> = {
  ...NUMBER_FORMATS,
  drivers_license: /^[A-Z]{3}\d{5}[A-Z]{2}\d{1,2}$/,
  voters_card: /^[\dA-F]{19}$/,
};

/** The one number among these that must be the document's, by its shape alone. */
export function recognisableNumber(claims: Claim[], type?: DocumentType): Claim | undefined {
  const shape = type && RECOGNISABLE_SHAPES[type];
  const fitting = claims.filter((claim) => shape?.test(claim.value));
  return new Set(fitting.map((claim) => claim.value)).size === 1 ? fitting[0] : undefined;
}

export function inUsualShape(text: string, type: DocumentType | undefined): string | undefined {
  return type && USUAL_SHAPES[type]?.(text);
}

/** In the template, `A` is a letter and `9` a digit. Only O and 0, or I and 1, are exchanged. */
function shaped(text: string, template: string): string | undefined {
  const fitted = text.replace(/[O0I1]/g, (char, at: number) =>
    template[at] === 'A' ? asLetters(char) : asDigits(char),
  );
  return fitted.replace(/[A-Z]/g, 'A').replace(/\d/g, '9') === template ? fitted : undefined;
}
