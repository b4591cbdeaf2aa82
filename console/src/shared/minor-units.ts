import { decimalsOf } from '../api/currencies';
import { formatMoney } from './format';

export function formatMinor(amountMinor: number, currency: string): string {
  return formatMoney(amountMinor / 10 ** decimalsOf(currency), currency);
}

/** Undefined unless the text is an amount with no more decimals than the currency has. */
export function parseMinor(text: string, currency: string): number | undefined {
  const [, whole, fraction = ''] = /^(\d+|\d{1,3}(?:,\d{3})+)(?:\.(\d+))?$/.exec(text.trim()) ?? [];
  const decimals = decimalsOf(currency);
  if (!whole || fraction.length > decimals) return undefined;
  return Number(whole.replaceAll(',', '') + fraction.padEnd(decimals, '0'));
}
