import { isCurrency } from '../../../platform/money/currencies.js';

/** The currencies that each sign may stand for, the likeliest first. */
const SIGNS = new Map(
  Object.entries({
    '₦': 'NGN',
    N: 'NGN',
    NAIRA: 'NGN',
    '€': 'EUR',
    '£': 'GBP EGP GIP SSP',
    $: 'USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP BRL JMD TTD BBD BSD XCD NAD LRD',
    US$: 'USD',
    C$: 'CAD',
    CA$: 'CAD',
    A$: 'AUD',
    S$: 'SGD',
    HK$: 'HKD',
    R$: 'BRL',
    '¥': 'JPY CNY',
    '￥': 'CNY JPY',
    元: 'CNY',
    RMB: 'CNY',
    円: 'JPY',
    '₹': 'INR',
    '₵': 'GHS',
    'GH₵': 'GHS',
    'GH¢': 'GHS',
    KSH: 'KES',
    USH: 'UGX',
    TSH: 'TZS',
    R: 'ZAR',
    CFA: 'XOF XAF',
    FCFA: 'XAF XOF',
    KČ: 'CZK',
    ZŁ: 'PLN',
    FT: 'HUF',
    '₽': 'RUB',
    '₺': 'TRY',
    '₩': 'KRW',
    '₱': 'PHP',
  }).map(([sign, codes]) => [sign, codes.split(' ')]),
);

/** The currencies that a code or sign may stand for. None if it is neither. */
export function currenciesOf(sign: string): string[] {
  const upper = sign.toUpperCase();
  return isCurrency(upper) ? [upper] : (SIGNS.get(upper) ?? []);
}

/** The code or sign in a header such as `Debit (₦)` or `amount_usd`. */
export function signInHeader(header: string): string | undefined {
  const sign = /(?:[([]\s*([^()[\]\s]+)\s*[)\]]|[\s_]([A-Z]{3}|usd|eur|gbp|ngn|\p{Sc}))$/u.exec(
    header,
  );
  const text = sign?.[1] ?? sign?.[2];
  return text && currenciesOf(text).length > 0 ? text : undefined;
}
