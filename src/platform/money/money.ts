import { Decimal } from 'decimal.js';
import { decimalsOf } from './currencies.js';

/** Precise enough that no product of an accepted amount and rate is rounded on the way. */
export const Exact = Decimal.clone({ precision: 100, rounding: Decimal.ROUND_HALF_UP });

/** A JSON number keeps 15 digits exactly. A longer amount may not be the one that was sent. */
export const MAX_AMOUNT_MINOR = 10n ** 15n - 1n;

/** Undefined when the amount has more decimals than the currency. */
export function exactMinorUnits(amount: Decimal.Value, currency: string): bigint | undefined {
  const minor = new Exact(amount).times(10 ** decimalsOf(currency));
  return minor.isInteger() ? BigInt(minor.toFixed()) : undefined;
}

export function roundedMinorUnits(amount: Decimal.Value, currency: string): bigint {
  const scale = 10 ** decimalsOf(currency);
  if (typeof amount === 'number') {
    // Two decimals of up to 15 digits never share a float, so if it divides back it is the one.
    const minor = Math.round(amount * scale);
    if (Math.abs(minor) < 1e15 && minor / scale === amount) return BigInt(minor);
  }
  return BigInt(new Exact(amount).times(scale).toFixed(0));
}

/** 820 kobo gives `8.20`. */
export function toDecimalText(amountMinor: bigint, currency: string): string {
  if (amountMinor < 0n) return `-${toDecimalText(-amountMinor, currency)}`;
  const decimals = decimalsOf(currency);
  if (decimals === 0) return amountMinor.toString();
  const digits = amountMinor.toString().padStart(decimals + 1, '0');
  return `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
}

/** For the API's number fields. Never add these up. */
export function toMajorUnits(amountMinor: bigint, currency: string): number {
  return Number(toDecimalText(amountMinor, currency));
}

/** For people: `NGN 1,250,000.00`. */
export function formatMoney(amountMinor: bigint, currency: string): string {
  const [whole = '', fraction] = toDecimalText(amountMinor, currency).split('.');
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, ',');
  return `${currency} ${grouped}${fraction === undefined ? '' : `.${fraction}`}`;
}

/** What is wrong with an amount of money, if anything. */
export function amountProblem(amount: Decimal.Value, currency: string): string | undefined {
  const amountMinor = exactMinorUnits(amount, currency);
  if (amountMinor === undefined) {
    return `must have at most ${decimalsOf(currency)} decimal places in ${currency}`;
  }
  if (amountMinor > MAX_AMOUNT_MINOR) {
    return `must be at most ${toDecimalText(MAX_AMOUNT_MINOR, currency)} in ${currency}`;
  }
  return undefined;
}
