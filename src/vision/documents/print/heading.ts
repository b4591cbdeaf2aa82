import countries from 'i18n-iso-countries';
import type { DocumentType } from '../../document-reading.js';

/** In order: a passport also prints a NIN, and a licence is also "national". */
const TYPE_WORDS: [DocumentType, RegExp][] = [
  ['voters_card', /VOTER|ELECTORAL|POLLINGUNIT/],
  ['drivers_license', /DRIV(ER|ING)|ROADSAFETY|LICEN[CS]E/],
  ['residence_permit', /RESIDEN(CE|T)(PERMIT|CARD)|CERPAC/],
  ['passport', /PASSE?PORT/],
  ['national_id', /NATIONALID|IDENTITY(CARD|MANAGEMENT)|NINSLIP|NIMC|^NIN(\d|$)/m],
];

/** Agencies that name no country, and their country. */
const NIGERIAN_WORDS = /NIGERIA(?!N)|INDEPENDENTNATIONALELECTORAL|FEDERALROADSAFETY|NIMC|NINSLIP/;

function compact(lines: string[]): string {
  const plain = lines.map((line) => line.toUpperCase().replace(/[^A-Z\d]/g, ''));
  return plain.join('\n').replace(/(?<=[A-Z])0(?=[A-Z])/g, 'O');
}

export function printedType(lines: string[]): DocumentType | undefined {
  const text = compact(lines);
  return TYPE_WORDS.find(([, words]) => words.test(text))?.[0];
}

/** From a heading such as "Republic of Ghana". A country's name alone may be a birthplace. */
export function printedCountry(lines: string[]): string | undefined {
  const text = compact(lines);
  const named = Object.entries(countries.getNames('en'))
    .filter(([, name]) => new RegExp(`(REPUBLIC|KINGDOM)OF${compact([name])}$`, 'm').test(text))
    .map(([code]) => code);
  // A heading that lost its last letters must not turn Nigeria into Niger.
  if (/FEDERALREPUBLICOFNIG/.test(text)) return 'NG';
  return named[0] ?? (NIGERIAN_WORDS.test(text) ? 'NG' : undefined);
}
