import { formatMoney } from './format';

// From ISO 4217, as on the server. A browser's own table differs for some currencies.
const UNUSUAL_DECIMALS = [
  {
    decimals: 0,
    currencies: 'BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF',
  },
  { decimals: 3, currencies: 'BHD IQD JOD KWD LYD OMR TND' },
  { decimals: 4, currencies: 'CLF UYW' },
];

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

function decimalsOf(currency: string): number {
  const unusual = UNUSUAL_DECIMALS.find(({ currencies }) => currencies.includes(currency));
  return unusual?.decimals ?? 2;
}
