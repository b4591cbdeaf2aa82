import { data } from 'currency-codes';

// In ISO 4217 since the package's list was published.
const RECENT_CURRENCIES: [string, number][] = [['XCG', 2]];
// The codes for "no currency" and for testing.
const NOT_MONEY = ['XXX', 'XTS'];

const DECIMALS = new Map<string, number>([
  ...data
    .filter(({ code }) => !NOT_MONEY.includes(code))
    .map(({ code, digits }): [string, number] => [code, digits]),
  ...RECENT_CURRENCIES,
]);

export function isCurrency(code: string): boolean {
  return DECIMALS.has(code);
}

/** The decimal places of the currency's minor unit: 2 for NGN, 0 for XOF, 3 for KWD. */
export function decimalsOf(currency: string): number {
  const decimals = DECIMALS.get(currency);
  if (decimals === undefined) throw new Error(`${currency} is not an ISO 4217 currency.`);
  return decimals;
}
