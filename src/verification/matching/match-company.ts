import type { FieldStatus, Match } from './match.js';
import { isLike, wordsOf } from './name-parts.js';

const SHORT_FORMS = new Map(
  Object.entries({
    limited: 'ltd',
    company: 'co',
    nigeria: 'nig',
    international: 'intl',
    enterprises: 'ent',
  }),
);
const UNSPOKEN = ['the', 'and', 'ltd'];
const OVERALL = { matched: 'match', partial: 'partial', mismatched: 'no_match' } as const;

export function matchCompany(submitted: string, returned: string): Match {
  const status = compare(submitted, returned);
  return {
    overall: OVERALL[status],
    fields: [{ field: 'legal_name', status, submitted, returned }],
  };
}

function compare(submitted: string, returned: string): Exclude<FieldStatus, 'not_returned'> {
  const [words, registered] = [spokenWords(submitted), spokenWords(returned)];
  if (words.join('') === registered.join('')) return 'matched';
  const isShortened = words.length > 0 && words.every((word) => registered.includes(word));
  const isLengthened = registered.every((word) => words.includes(word));
  return isShortened || isLengthened || isLike(submitted, returned, 'company')
    ? 'partial'
    : 'mismatched';
}

function spokenWords(name: string): string[] {
  const words = wordsOf(name).map((word) => SHORT_FORMS.get(word) ?? word);
  return words.filter((word) => !UNSPOKEN.includes(word));
}
