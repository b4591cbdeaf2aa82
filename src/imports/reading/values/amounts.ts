import { currenciesOf } from './currency-signs.js';

export type DecimalSeparator = '.' | ',';
export type Side = 'DEBIT' | 'CREDIT';

/** An amount taken apart, before its column says which mark is the decimal one. */
export interface WrittenAmount {
  digits: string;
  mark?: '-' | '+' | 'DR' | 'CR';
  currencySign?: string;
}

const MAX_LENGTH = 64;
const PLAIN = /^\d+(?:\.\d+)?$/;
const PARTS = /^(\D*?)([.,]?\d(?:[\d.,'’\s]*\d)?)(\D*)$/;
/** `Ksh.500` is 500 shillings. After other letters, a dot may as well be the decimal point. */
const SHILLINGS_DOT = /(?<=sh)\./i;
const DOT_AFTER_LETTER = /\p{L}\.\d/u;
const MINUS = /[-−–]/g;
const SIGNS = new Map<string, '-' | '+'>([
  ['+', '+'],
  ['-', '-'],
  ['()', '-'],
  ['(-)', '-'],
]);
const SIDE_MARK = /(?<![a-z])(DR|CR)(?![a-z])\.?/i;

/** Groups of three, or of two and then three as in India. */
const NUMBER: Record<DecimalSeparator, RegExp> = {
  '.': /^(?:\d*|[1-9]\d{0,2}(?:[,'’\s]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?$/,
  ',': /^(?:\d*|[1-9]\d{0,2}(?:[.'’\s]\d{3})+)(?:,\d+)?$/,
};

export function splitAmount(text: string): WrittenAmount | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  if (PLAIN.test(text)) return { digits: text };
  const bare = text.replace(SHILLINGS_DOT, '');
  const [, before = '', digits, after = ''] = PARTS.exec(bare) ?? [];
  if (digits === undefined || DOT_AFTER_LETTER.test(bare)) return undefined;

  const around = `${before} ${after}`.replace(MINUS, '-');
  const side = SIDE_MARK.exec(around)?.[1]?.toUpperCase() as 'DR' | 'CR' | undefined;
  const signs = around.replace(/[^-+()]/g, '');
  const sign = SIGNS.get(signs);
  if (signs !== '' && !sign) return undefined;
  const contradictsSide = (side === 'CR' && sign === '-') || (side === 'DR' && sign === '+');
  if (contradictsSide) return undefined;

  const currencySign = around.replace(SIDE_MARK, '').replace(/[-+()\s]/g, '') || undefined;
  if (currencySign && currenciesOf(currencySign).length === 0) return undefined;
  return { digits, mark: side ?? sign, currencySign };
}

/** As a plain decimal such as `1500.50`, if the digits can be read with that separator. */
export function plainDecimal(digits: string, separator: DecimalSeparator): string | undefined {
  if (separator === '.' && PLAIN.test(digits)) return digits;
  if (!NUMBER[separator].test(digits)) return undefined;
  const [whole = '', fraction] = digits.split(separator);
  return (whole.replace(/\D/g, '') || '0') + (fraction === undefined ? '' : `.${fraction}`);
}

export function looksLikeAmount(text: string): boolean {
  const digits = splitAmount(text)?.digits;
  return digits !== undefined && (NUMBER['.'].test(digits) || NUMBER[','].test(digits));
}

export function opposite(side: Side): Side {
  return side === 'DEBIT' ? 'CREDIT' : 'DEBIT';
}
