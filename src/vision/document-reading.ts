export const DOCUMENT_TYPES = [
  'passport',
  'drivers_license',
  'national_id',
  'voters_card',
  'residence_permit',
] as const;

export type DocumentType = (typeof DOCUMENT_TYPES)[number];

/** Dates are `YYYY-MM-DD`. A field that was not read for certain is left out. */
export interface DocumentFields {
  lastName?: string;
  /** The first name, then any middle names. */
  givenNames?: string;
  /** Where the document prints the name in one piece. */
  fullName?: string;
  dateOfBirth?: string;
  gender?: 'male' | 'female';
  /** Of the document, or on a national ID the NIN. Upper case, without spaces. */
  number?: string;
  expiresOn?: string;
}

/** `unchecked` is for what the document does not have, or what could not be read. */
export interface Signal {
  name: string;
  status: 'passed' | 'failed' | 'unchecked';
  /** For an analyst. It never quotes the document's number. */
  detail: string;
}

export interface DocumentReading {
  /** What it appears to be, whatever was declared. */
  type?: DocumentType;
  /** ISO 3166-1 alpha-2, of its issuer. */
  countryCode?: string;
  fields: DocumentFields;
  /** `check_digits`, `mrz_against_print`, `barcode_against_print`, `number_format` and `image_quality`. */
  signals: Signal[];
  /** What to do differently, when the image is too poor to judge. No other signal fails then. */
  retake?: string;
  /** How many quarter turns clockwise make the picture upright. */
  quarterTurns: 0 | 1 | 2 | 3;
}
