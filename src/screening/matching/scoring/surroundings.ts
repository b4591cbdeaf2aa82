import type { Reading } from '../words/name-words.js';
import { isMinor } from '../words/word.js';
import type { Alignment } from './align.js';
import { type Concern, isDistinctive, isRare } from './concerns.js';
import { LIKENESS } from './likeness.js';
import { tellingWords } from './spare-words.js';

/** An ordinary word of five letters. Shorter ones stand beside a place by chance. */
const MIN_WEIGHT_BESIDE_PLACE = 1;

/** Each stands in for the doubt of all the words around a listed name, however many they are. */
const SURROUNDINGS: Concern[] = [
  {
    note: 'The whole listed name stands beside a place, as that of a branch does.',
    doubt: 0.04,
    factor: 1,
    appliesTo: ({ pairs, query }, reading) =>
      reading === 'organization' &&
      query.spare.some((word) => word.isPlace) &&
      query.spare.every((word) => word.isPlace || isMinor(word)) &&
      pairs.some((pair) => isRare(pair) && pair.listed.weight >= MIN_WEIGHT_BESIDE_PLACE),
  },
  {
    note: 'The whole listed name stands among other words.',
    doubt: 0.2,
    factor: 1,
    appliesTo: (alignment, reading) =>
      isDistinctive(alignment.pairs) &&
      (reading === 'person' || isFirmlyNamed(alignment)) &&
      isOneRun(alignment),
  },
];

/** How the query holds the whole listed name and more, if it does. */
export function findSurroundings(alignment: Alignment, reading: Reading): Concern | undefined {
  const { query, listed } = alignment;
  if (query.spare.length === 0 || tellingWords(listed, reading).length > 0) return undefined;
  return SURROUNDINGS.find((concern) => concern.appliesTo(alignment, reading));
}

export function withoutSurroundings(alignment: Alignment): Alignment {
  const { query, setAside } = alignment;
  return { ...alignment, query: { ...query, spare: [] }, setAside: [...setAside, ...query.spare] };
}

/** Many firms are named by one word and a trade, so that one word must be spelt the same. */
function isFirmlyNamed({ pairs }: Alignment): boolean {
  const rare = pairs.filter(isRare);
  return rare.length > 1 || rare.some((pair) => pair.likeness === LIKENESS.same);
}

/** Goes by spelling, since a word of the name may stand among the other words too. */
function isOneRun({ pairs, query }: Alignment): boolean {
  const paired = new Set(
    pairs.filter((pair) => !isMinor(pair.query)).map((pair) => pair.query.spelling),
  );
  const run = new Set<string>();
  for (const word of query.words) {
    if (paired.has(word.spelling)) run.add(word.spelling);
    else if (!isMinor(word)) run.clear();
    if (run.size === paired.size) return true;
  }
  return false;
}
