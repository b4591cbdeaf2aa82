import { fixed, type Meaning, oneOf, type Parts, type Phrase, reversed } from '../clause.js';
import { compared, readComparison, readRange } from '../comparisons.js';
import { Lexicon, listOf, re } from '../lexicon.js';
import { type Figure, NUMBER, readFigure, times } from '../numbers.js';

const CURRENCIES = new Lexicon([
  ['ngn|nairas?', 'NGN'],
  ['usd|(?:us )?dollars?', 'USD'],
  ['gbp|pounds?(?: sterling)?', 'GBP'],
  ['euros?|eur', 'EUR'],
  ['ghs|cedis?', 'GHS'],
  ['kes|ksh', 'KES'],
  ['zar|rand', 'ZAR'],
]);

const SIGNS = new Lexicon([
  ['₦|ngn|n(?![a-z])|#', 'NGN'],
  [re`(?:us)?\$|usd`, 'USD'],
  ['£|gbp', 'GBP'],
  ['€|eur', 'EUR'],
  ['gh₵|₵|ghs', 'GHS'],
  ['kes|ksh', 'KES'],
  ['zar', 'ZAR'],
]);

function money(name: string): string {
  const sign = `(?:(?<${name}Sign>${SIGNS.pattern}) ?)?`;
  return `${sign}(?<${name}>${NUMBER})(?: ?(?<${name}Unit>${CURRENCIES.pattern}))?`;
}

function currenciesIn(parts: Parts, names: string[]): string[] {
  const written = names.flatMap((name) => {
    const [sign, unit] = [parts[`${name}Sign`], parts[`${name}Unit`]];
    return [sign && SIGNS.read(sign), unit && CURRENCIES.read(unit)];
  });
  return [...new Set(written.filter((code) => typeof code === 'string'))];
}

const limit: Phrase = {
  pattern: compared(money('figure')),
  read: (parts) => {
    const { value, scale } = readFigure(parts.figure ?? '');
    const bound = readComparison(parts, value);
    const [currency, other] = currenciesIn(parts, ['figure']);
    const isBare = currency === undefined && scale === 1;
    // A number by itself could be anything, such as an account's.
    if (!bound || other || (isBare && !bound.operator)) return undefined;
    return { type: 'amount', bounds: [bound], currency, isBare };
  },
};

function readMoneyRange(parts: Parts): Meaning | undefined {
  const [low, high] = [readFigure(parts.low ?? ''), readFigure(parts.high ?? '')];
  const [currency, other] = currenciesIn(parts, ['low', 'high']);
  const lowest = sharesScale(low, high) ? times(low.value, high.scale) : low.value;
  const bounds = readRange(lowest, high.value);
  if (!bounds || other) return undefined;
  const [from, to] = [lowest, high.value].map((value) => value.toLocaleString('en'));
  const assumption = `The range runs from ${from} to ${to}, with both ends included.`;
  const isBare = currency === undefined && high.scale === 1;
  return { type: 'amount', bounds, currency, isBare, assumption };
}

/** As in "between 1 and 5 million". */
function sharesScale(low: Figure, high: Figure): boolean {
  return low.scale === 1 && low.value < high.value / high.scale;
}

export const AMOUNT_PHRASES: Phrase[] = [
  limit,
  { pattern: `between ${money('low')} and ${money('high')}`, read: readMoneyRange },
  {
    pattern: `(?:between |from |ranging from )?${money('low')}(?: to | ?- ?)${money('high')}`,
    read: readMoneyRange,
  },
  {
    pattern: `(?:in |currency (?:is |= ?)?)?(?<list>${listOf(CURRENCIES.pattern)})`,
    read: ({ list = '' }) => oneOf('currency', 'currency', CURRENCIES.readAll(list)),
  },
  {
    pattern: '(?:in )?(?:a |any )?foreign[ -]currenc(?:y|ies)',
    read: (_parts, { baseCurrency }) => reversed(oneOf('currency', 'currency', [baseCurrency])),
  },
  fixed('large|big|huge|small|tiny|(?:high|low)[ -]value', { type: 'large' }),
];
