import countries from 'i18n-iso-countries';
import { fixed, type Meaning, oneOf, type Parts, type Phrase, reversed } from '../clause.js';
import { Lexicon, listOf } from '../lexicon.js';

/** The longest first, so that Guinea-Bissau is not read as Guinea. */
const NAMES = new Lexicon(
  Object.entries(countries.getNames('en', { select: 'all' }))
    .flatMap(([code, names]) => names.map((name): [string, string] => [name, code]))
    .filter(([name]) => /^[\p{L} '-]+$/u.test(name))
    .sort(([a], [b]) => b.length - a.length),
);

const SIDE = '(?:(?<origin>from|originating (?:from|in))|to|into|destined for)';
const ELSEWHERE =
  '(?<elsewhere>(?:(?:an?y? )?countr(?:y|ies) |anywhere )?(?:outside(?: of)?|other than) )';

function inCountries({ origin, elsewhere }: Parts, codes: string[]): Meaning {
  const field = origin ? 'originCountry' : 'destinationCountry';
  const filter = oneOf(field, field, codes);
  const assumption = `A payment must give ${field} as a two-letter code, such as ${codes[0]}.`;
  return { ...(elsewhere ? reversed(filter) : filter), assumption };
}

function crossing(operator: 'eq' | 'neq'): Meaning {
  const sides = { field: 'originCountry', otherField: 'destinationCountry' };
  return {
    type: 'filter',
    topic: 'border',
    conditions: [{ ...sides, operator }],
    opposite: [{ ...sides, operator: operator === 'eq' ? 'neq' : 'eq' }],
    assumption: 'A payment must give both originCountry and destinationCountry.',
  };
}

export const COUNTRY_PHRASES: Phrase[] = [
  {
    pattern: `(?:${SIDE} |(?=outside))${ELSEWHERE}?(?<list>${listOf(`(?:the )?${NAMES.pattern}`)})`,
    read: (parts) => inCountries(parts, NAMES.readAll(parts.list ?? '')),
  },
  {
    pattern: `${SIDE} ${ELSEWHERE}?(?<list>${listOf('[A-Z]{2}')})`,
    read: (parts) => {
      // In lower case, "to me" and "from it" would be countries.
      const codes = (parts.list ?? '').split(/\W+/).filter((word) => !/^(n?or|and)$/.test(word));
      const areCodes = codes.every((code) => /^[A-Z]+$/.test(code) && countries.isValid(code));
      return areCodes ? inCountries(parts, codes) : undefined;
    },
  },
  fixed('international|cross[ -]border', crossing('neq')),
  fixed('domestic', crossing('eq')),
];
