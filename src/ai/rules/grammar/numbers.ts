import { Exact } from '../../../platform/money/money.js';
import { Lexicon, re } from './lexicon.js';

const UNITS = 'zero one two three four five six seven eight nine'.split(' ');
const TEENS = 'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const UNDER_TWENTY = [...UNITS, ...TEENS.split(' ')];

const WORD_VALUES = new Map([
  ...UNDER_TWENTY.map((word, index) => [word, index] as const),
  ...TENS.map((word, index) => [word, 20 + 10 * index] as const),
  ['a', 1],
]);

const SCALES = new Lexicon([
  ['thousand|k', 1e3],
  ['millions?|mill?|mn|m', 1e6],
  ['billions?|bn|b', 1e9],
]);

const UNDER_100 = re`(?:(?:${TENS.join('|')})(?:[ -](?:${UNITS.join('|')})\b)?|(?:${UNDER_TWENTY.join('|')})\b)`;
const IN_WORDS = `(?:(?:a|${UNDER_100}) hundred(?: (?:and )?${UNDER_100})?|${UNDER_100})`;
/** Never a part of a longer figure, so that `1,5m` is not read as 1 and 5m. */
const IN_DIGITS = re`(?<!\d[.,])(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?:\.\d{1,4})?(?![.,]?\d)`;
const BEFORE_A_SCALE = '(?:half a|a)(?= (?:thousand|million|billion))';

/** `5`, `1,000`, `2.5` or `twenty-five`. */
export const PLAIN_NUMBER = `(?:${IN_DIGITS}|${IN_WORDS})`;
/** Also `500k`, `1.5 million` or `half a million`. */
export const NUMBER = re`(?:${PLAIN_NUMBER}|${BEFORE_A_SCALE})(?: ?${SCALES.pattern}(?![a-z]))?`;

const SCALED = new RegExp(re`^(.+?)(?:(?<=\d)| )(${SCALES.pattern})$`, 'i');

export interface Figure {
  value: number;
  /** 1,000 in `500k`. */
  scale: number;
}

export function readFigure(text: string): Figure {
  const [, plain = text, scaleWord] = SCALED.exec(text) ?? [];
  const scale = scaleWord ? SCALES.read(scaleWord) : 1;
  return { value: times(readPlain(plain.toLowerCase()), scale), scale };
}

/** Without the error of binary fractions, which makes 1.1 × 1,000,000 a little too much. */
export function times(value: number, factor: number): number {
  return new Exact(value).times(factor).toNumber();
}

function readPlain(text: string): number {
  if (/^\d/.test(text)) return Number(text.replaceAll(',', ''));
  if (text === 'half a') return 0.5;
  let value = 0;
  for (const word of text.split(/[ -]/)) {
    value = word === 'hundred' ? value * 100 : value + (WORD_VALUES.get(word) ?? 0);
  }
  return value;
}
