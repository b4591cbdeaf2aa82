import type { ListedName } from '../../listed-party.js';
import type { Matchable, NameQuery } from '../name-match.js';
import { type Reading, type Readings, readName } from '../words/name-words.js';
import type { Word } from '../words/word.js';
import { align, type Alignment, isFlawless, type Pair } from './align.js';
import { type Concern, CONCERNS, TOO_LITTLE } from './concerns.js';
import { type Qualifier, qualify } from './qualifiers.js';
import { doubtOfSpareWords } from './spare-words.js';
import { findSurroundings, withoutSurroundings } from './surroundings.js';

/** One name of a party, ready to be compared. */
export interface PreparedName {
  source: ListedName;
  reading: Reading;
  words: Word[];
}

export interface ScoredName {
  name: PreparedName;
  score: number;
  alignment: Alignment;
  concerns: Concern[];
  qualifiers: Qualifier[];
}

/** More than any single word can outweigh, and less than two uncommon ones can. */
const WEAK_ALIAS_DOUBT = 0.32;
const PRECISION = 10_000;

export function prepareName(source: ListedName, party: Matchable): PreparedName {
  const reading = readingOf(source, party);
  return { source, reading, words: readName(source.text, reading) };
}

/** The score is the evidence as a share of evidence and doubt, which qualifiers then move. */
export function scoreName(
  query: NameQuery,
  queryWords: Readings,
  name: PreparedName,
  party: Matchable,
): ScoredName {
  const alignment = align(queryWords[name.reading], name.words, name.reading);
  const qualifiers = qualify(query, party);
  let concerns = concernsAbout(alignment, name);
  if (concerns.includes(TOO_LITTLE) && isOwnName(query, name, party) && isFlawless(alignment))
    concerns = [];
  const asOneName = weigh({ name, alignment, concerns, qualifiers });
  const surroundings = isCraft(party) ? undefined : findSurroundings(alignment, name.reading);
  if (surroundings === undefined) return asOneName;

  const inner = withoutSurroundings(alignment);
  const innerConcerns = [...concernsAbout(inner, name), surroundings];
  const surrounded = weigh({ name, alignment: inner, concerns: innerConcerns, qualifiers });
  return surrounded.score > asOneName.score ? surrounded : asOneName;
}

function weigh({ name, alignment, concerns, qualifiers }: Omit<ScoredName, 'score'>): ScoredName {
  const evidence = sum(alignment.pairs, evidenceOf);
  if (evidence === 0) return { name, score: 0, alignment, concerns, qualifiers: [] };
  let score = evidence / (evidence + doubtOf(alignment, name, concerns));
  for (const concern of concerns) score *= concern.factor;
  score += sum(qualifiers, (qualifier) => qualifier.change);
  return { name, score: round(score), alignment, concerns, qualifiers };
}

function concernsAbout(alignment: Alignment, { reading }: PreparedName): Concern[] {
  return CONCERNS.filter((concern) => concern.appliesTo(alignment, reading));
}

/** However common it is, a party is found by its primary name, unless it may be another type. */
function isOwnName(query: NameQuery, name: PreparedName, party: Matchable): boolean {
  return name.source.kind === 'primary' && (!party.type || party.type === query.type);
}

/** Ships are named with everyday words, and one more word or number names a sister ship. */
function isCraft({ type }: Matchable): boolean {
  return type === 'vessel' || type === 'aircraft';
}

function readingOf(source: ListedName, party: Matchable): Reading {
  if (party.type) return party.type === 'person' ? 'person' : 'organization';
  const words = readName(source.text, 'organization');
  const isCorporate = words.some(({ role }) => role === 'legalForm' || role === 'generic');
  return isCorporate ? 'organization' : 'person';
}

/** A misspelt common name looks rare, so the lighter of the two words counts. */
function evidenceOf({ query, listed, likeness }: Pair): number {
  return Math.min(query.weight, listed.weight) * likeness.credit;
}

function doubtOf(alignment: Alignment, name: PreparedName, concerns: Concern[]): number {
  return (
    sum(alignment.pairs, (pair) => pair.likeness.doubt) +
    doubtOfSpareWords(alignment.query, name.reading) +
    doubtOfSpareWords(alignment.listed, name.reading) +
    sum(concerns, (concern) => concern.doubt) +
    (name.source.kind === 'weak' ? WEAK_ALIAS_DOUBT : 0)
  );
}

function sum<Item>(items: Item[], valueOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}

function round(score: number): number {
  return Math.round(Math.min(1, Math.max(0, score)) * PRECISION) / PRECISION;
}
