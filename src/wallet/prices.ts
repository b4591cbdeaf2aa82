import type { Price } from '../platform/database/generated/client.js';

export const ANY = '*';

export type Priced = Pick<Price, 'countryCode' | 'checkType' | 'subjectType'>;

/** The most specific price holds: one for the country comes before one for the subject's type. */
export function findPrice(
  prices: Price[],
  { countryCode, checkType, subjectType }: Priced,
): Price | undefined {
  const forCheck = prices.filter((price) => price.checkType === checkType);
  for (const country of [countryCode, ANY]) {
    for (const type of [subjectType, ANY]) {
      const found = forCheck.find(
        (price) => price.countryCode === country && price.subjectType === type,
      );
      if (found) return found;
    }
  }
  return undefined;
}
