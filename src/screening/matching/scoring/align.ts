import type { Reading } from '../words/name-words.js';
import { isMinor, isSubstantial, joinWords, mayBeCutFrom, type Word } from '../words/word.js';
import { compareWords } from './compare-words.js';
import { LIKENESS, type Likeness } from './likeness.js';
import { rejoin } from './rejoin.js';

export interface Pair {
  query: Word;
  listed: Word;
  queryAt: number;
  listedAt: number;
  likeness: Likeness;
}

/** One name of the two. */
export interface Side {
  words: Word[];
  /** The words that have no partner. */
  spare: Word[];
}

export interface Alignment {
  /** In the order of the query. */
  pairs: Pair[];
  query: Side;
  listed: Side;
  /** Words of the query that have no partner and are taken for no part of the name. */
  setAside: Word[];
}

const MIN_ABBREVIATION_LETTERS = 4;

/** Gives each word at most one partner in the other name, the most alike first. */
export function align(queryWords: Word[], listedWords: Word[], reading: Reading): Alignment {
  const query = rejoin(queryWords, listedWords);
  const listed = rejoin(listedWords, query);
  const alignment = pairUp(query, listed, reading);
  if (isFlawless(alignment)) return alignment;
  return alignWithoutSpaces(queryWords, listedWords) ?? alignment;
}

function pairUp(query: Word[], listed: Word[], reading: Reading): Alignment {
  const pairs: Pair[] = [];
  for (const pair of possiblePairs(query, listed, reading)) {
    const isTaken = pairs.some(
      ({ queryAt, listedAt }) => queryAt === pair.queryAt || listedAt === pair.listedAt,
    );
    if (!isTaken) pairs.push(pair);
  }
  pairs.sort((a, b) => a.queryAt - b.queryAt);
  const spareQuery = query.filter((_, at) => !pairs.some((pair) => pair.queryAt === at));
  const spareListed = listed.filter((_, at) => !pairs.some((pair) => pair.listedAt === at));
  const isNoise = (word: Word): boolean =>
    word.isNarration || (reading === 'person' && word.role === 'number');
  return {
    pairs,
    query: { words: query, spare: spareQuery.filter((word) => !isNoise(word)) },
    listed: { words: listed, spare: spareListed },
    setAside: spareQuery.filter(isNoise),
  };
}

function possiblePairs(queryWords: Word[], listedWords: Word[], reading: Reading): Pair[] {
  const pairs: Pair[] = [];
  queryWords.forEach((query, queryAt) => {
    const isLast = queryAt > 0 && queryAt === queryWords.length - 1;
    listedWords.forEach((listed, listedAt) => {
      const whole = compareWords(query, listed) ?? compareLoosely(query, listed, reading);
      const likeness = isLast && mayBeCutFrom(query, listed) ? orCutShort(whole) : whole;
      if (likeness) pairs.push({ query, listed, queryAt, listedAt, likeness });
    });
  });
  return pairs.sort((a, b) => a.likeness.doubt - b.likeness.doubt);
}

function orCutShort(likeness?: Likeness): Likeness {
  const cutShort = LIKENESS.abbreviation;
  return likeness && likeness.doubt <= cutShort.doubt ? likeness : cutShort;
}

/** Likenesses that mean something only beside other words that agree. */
function compareLoosely(query: Word, listed: Word, reading: Reading): Likeness | undefined {
  if (isMinor(query) || isMinor(listed)) return undefined;
  if (reading === 'organization' && query.isNumeral && listed.isNumeral) {
    return LIKENESS.otherNumber;
  }
  const isQueryShorter = query.spelling.length < listed.spelling.length;
  const short = isQueryShorter ? query : listed;
  const long = isQueryShorter ? listed : query;
  if (!long.spelling.startsWith(short.spelling)) return undefined;
  if (reading === 'person') return short.role === 'initial' ? LIKENESS.initial : undefined;
  const isAbbreviation = short.spelling.length >= MIN_ABBREVIATION_LETTERS && !short.isCommon;
  return isAbbreviation && long.role === 'generic' ? LIKENESS.abbreviation : undefined;
}

export function isFlawless({ pairs, query, listed }: Alignment): boolean {
  const hasSpare = query.spare.length > 0 || listed.spare.length > 0;
  return !hasSpare && pairs.every((pair) => pair.likeness === LIKENESS.same);
}

function alignWithoutSpaces(queryWords: Word[], listedWords: Word[]): Alignment | undefined {
  if (countLetters(queryWords) !== countLetters(listedWords)) return undefined;
  if (!queryWords.some(isSubstantial) && !listedWords.some(isSubstantial)) return undefined;
  const query = queryWords.reduce(joinWords);
  const listed = listedWords.reduce(joinWords);
  if (query.spelling !== listed.spelling) return undefined;
  return {
    pairs: [{ query, listed, queryAt: 0, listedAt: 0, likeness: LIKENESS.spacing }],
    query: { words: [query], spare: [] },
    listed: { words: [listed], spare: [] },
    setAside: [],
  };
}

function countLetters(words: Word[]): number {
  return words.reduce((letters, word) => letters + word.spelling.length, 0);
}
