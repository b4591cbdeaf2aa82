// From ISO 4217, as on the server. A browser's own table differs for some currencies.
const UNUSUAL_DECIMALS = [
  {
    decimals: 0,
    currencies: 'BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF',
  },
  { decimals: 3, currencies: 'BHD IQD JOD KWD LYD OMR TND' },
  { decimals: 4, currencies: 'CLF UYW' },
];

export function decimalsOf(currency: string): number {
  const unusual = UNUSUAL_DECIMALS.find(({ currencies }) => currencies.includes(currency));
  return unusual?.decimals ?? 2;
}
