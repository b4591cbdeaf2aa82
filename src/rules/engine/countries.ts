import type { Payment } from './payment.js';

/** The body takes any text for a country. These are the other spellings that controls must know. */
const ALPHA_2: Partial<Record<string, string>> = {
  NGA: 'NG',
  NIGERIA: 'NG',
  IRN: 'IR',
  IRAN: 'IR',
  PRK: 'KP',
  'NORTH KOREA': 'KP',
  MMR: 'MM',
  MYANMAR: 'MM',
};

export function countryCode(text: string | undefined): string | undefined {
  const name = text?.trim().toUpperCase();
  return name ? (ALPHA_2[name] ?? name) : undefined;
}

export function isCrossBorder({ body }: Payment): boolean {
  const origin = countryCode(body.originCountry);
  const destination = countryCode(body.destinationCountry);
  return origin !== undefined && destination !== undefined && origin !== destination;
}
