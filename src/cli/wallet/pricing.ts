import { isISO31661Alpha2 } from 'class-validator';
import { formatMoney } from '../../platform/money/money.js';
import { OperatorError } from '../../platform/operator-error.js';
import { CHECK_TYPES } from '../../verification/checks/check-types.js';
import { ANY, type Priced } from '../../wallet/prices.js';
import { PricesService } from '../../wallet/prices.service.js';
import { withApplication } from '../with-application.js';
import { readMoney } from './read-money.js';

export interface PriceOptions {
  country?: string;
  subject?: string;
}

export function setPrice(
  check: string,
  amount: string,
  options: PriceOptions & { currency: string },
): Promise<void> {
  const priced = readPriced(check, options);
  const { amountMinor: priceMinor, currency } = readMoney(amount, options.currency);
  return withApplication(async (app) => {
    await app.get(PricesService).set(priced, { currency, priceMinor });
    console.log(`${describe(priced)}: ${formatMoney(priceMinor, currency)}`);
  });
}

export function removePrice(check: string, options: PriceOptions): Promise<void> {
  const priced = readPriced(check, options);
  return withApplication(async (app) => {
    const wasThere = await app.get(PricesService).remove(priced);
    if (!wasThere)
      throw new OperatorError(
        `There is no price for ${describe(priced)}. See: maigadi wallet prices`,
      );
    console.log(`${describe(priced)}: removed`);
  });
}

export function listPrices(): Promise<void> {
  return withApplication(async (app) => {
    const prices = await app.get(PricesService).list();
    if (prices.length === 0) console.log('There are no prices, so every check is free.');
    for (const price of prices)
      console.log(`${describe(price)}: ${formatMoney(price.priceMinor, price.currency)}`);
  });
}

function readPriced(checkType: string, { country, subject = ANY }: PriceOptions): Priced {
  if (!CHECK_TYPES.some((type) => type === checkType)) {
    throw new OperatorError(`${checkType} is not a check. They are: ${CHECK_TYPES.join(', ')}`);
  }
  if (country !== undefined && !isISO31661Alpha2(country)) {
    throw new OperatorError(`${country} is not a two-letter country code.`);
  }
  return { checkType, countryCode: country?.toUpperCase() ?? ANY, subjectType: subject };
}

function describe({ checkType, countryCode, subjectType }: Priced): string {
  return `${checkType} (country ${countryCode}, subject ${subjectType})`;
}
