import type { Payment } from './payment.js';

/** The body takes any text for a country. These are the other spellings that controls must know. */
const SPELLINGS = {
  NG: ['NGA', '566', 'Nigeria', 'Federal Republic of Nigeria'],
  IR: ['IRN', '364', 'Iran', 'Iran, Islamic Republic of', 'Islamic Republic of Iran'],
  KP: [
    'PRK',
    '408',
    'North Korea',
    'Korea, North',
    'DPRK',
    "Korea, Democratic People's Republic of",
    "Democratic People's Republic of Korea",
  ],
  MM: ['MMR', '104', 'Myanmar', 'Burma', 'Myanmar (Burma)'],
};

const plain = (text: string): string => text.toUpperCase().replace(/[^A-Z0-9]/g, '');

const ALPHA_2 = new Map(
  Object.entries(SPELLINGS).flatMap(([code, names]) =>
    names.map((name) => [plain(name), code] as const),
  ),
);

export function countryCode(text: string | undefined): string | undefined {
  const name = text && plain(text);
  return name ? (ALPHA_2.get(name) ?? name) : undefined;
}

export function isCrossBorder({ body }: Payment): boolean {
  return areDifferentCountries(body.originCountry, body.destinationCountry);
}

export function areDifferentCountries(one: string | undefined, other: string | undefined): boolean {
  const origin = countryCode(one);
  const destination = countryCode(other);
  return origin !== undefined && destination !== undefined && origin !== destination;
}
