import type { NameMatch, NamePart } from '../name-match.js';
import type { Word } from '../words/word.js';
import type { Alignment, Pair } from './align.js';
import { LIKENESS } from './likeness.js';
import type { ScoredName } from './score-name.js';

const KIND_NOTES = {
  primary: [],
  alias: ['The listed name is an alias.'],
  weak: ['The listed name is a weak alias, which lowers the score.'],
};

export function explain(scored: ScoredName): NameMatch {
  const { name, score, alignment, concerns, qualifiers } = scored;
  const sentences = [
    ...describePairs(alignment.pairs),
    ...describeSpare('Only the screened name has', alignment.query.spare),
    ...describeSpare('Taken for no part of the name:', alignment.setAside),
    ...describeSpare('Only the listed name has', alignment.listed.spare),
    ...concerns.map((concern) => concern.note),
    ...KIND_NOTES[name.source.kind],
    ...qualifiers.map((qualifier) => qualifier.note),
  ];
  return {
    score,
    matchedName: name.source.text,
    explanation: sentences.join(' '),
    parts: listParts(alignment),
  };
}

function describePairs(pairs: Pair[]): string[] {
  if (pairs.length === 0) return ['No part of the names agrees.'];
  const same = pairs.filter((pair) => pair.likeness === LIKENESS.same).map((pair) => pair.listed);
  const sentences = same.length > 0 ? [`Both names have ${quote(same)}.`] : [];
  for (const { query, listed, likeness } of pairs) {
    if (likeness === LIKENESS.same) continue;
    sentences.push(`"${query.text}" against "${listed.text}" is ${likeness.how}.`);
  }
  if (pairs.every((pair) => pair.query.isCommon || pair.listed.isCommon)) {
    sentences.push('Only common words agree, so any difference counts for more.');
  }
  return sentences;
}

function describeSpare(opening: string, words: Word[]): string[] {
  return words.length > 0 ? [`${opening} ${quote(words)}.`] : [];
}

function quote(words: Word[]): string {
  return words.map((word) => `"${word.text}"`).join(', ');
}

function listParts({ pairs, query, listed, setAside }: Alignment): NamePart[] {
  return [
    ...pairs.map(pairedPart),
    ...query.spare.map((word) => ({ query: word.text, listed: null, how: describeLone(word) })),
    ...setAside.map((word) => ({ query: word.text, listed: null, how: 'written beside the name' })),
    ...listed.spare.map((word) => ({ query: null, listed: word.text, how: describeLone(word) })),
  ];
}

function pairedPart({ query, listed, likeness }: Pair): NamePart {
  return { query: query.text, listed: listed.text, how: likeness.how };
}

function describeLone(word: Word): string {
  if (word.role === 'title') return 'a title in one name only';
  return word.role === 'legalForm' ? 'a legal form in one name only' : 'in one name only';
}
