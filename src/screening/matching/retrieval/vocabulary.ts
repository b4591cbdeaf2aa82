import { LRUCache } from 'lru-cache';
import { compareWords } from '../scoring/compare-words.js';
import { LIKENESS, type Likeness } from '../scoring/likeness.js';
import { mayBeCutFrom, type Word } from '../words/word.js';
import { HashBuckets } from './hash-buckets.js';
import { filingKeys, openingKey, searchKeys } from './keys.js';

/** A listed word, and the names that hold it. */
interface Term {
  word: Word;
  nameIds: number[];
}

export interface SimilarTerm extends Term {
  likeness: Likeness;
}

/** Counts the terms held, since one word may be like many. */
const MAX_CACHED_TERMS = 100_000;

/** The distinct words of all listed names. */
export class Vocabulary {
  private readonly terms: Term[] = [];
  private readonly termsByIdentity = new Map<string, Term>();
  private readonly termIdsByKey = new HashBuckets();
  private readonly recent = new LRUCache<string, SimilarTerm[]>({
    maxSize: MAX_CACHED_TERMS,
    sizeCalculation: (terms) => terms.length + 1,
  });

  add(word: Word, nameId: number): void {
    const term = this.termsByIdentity.get(identityOf(word));
    if (term === undefined) this.addTerm({ word, nameIds: [nameId] });
    else if (term.nameIds.at(-1) !== nameId) term.nameIds.push(nameId);
  }

  /** The most alike come first. */
  similarTo(word: Word): SimilarTerm[] {
    const identity = identityOf(word);
    let similar = this.recent.get(identity);
    if (similar === undefined) {
      similar = this.lookUp(word);
      this.recent.set(identity, similar);
    }
    return similar;
  }

  /** The words that this one may be cut from. */
  completionsOf(word: Word): SimilarTerm[] {
    if (word.isCommon) return [];
    const termIds = new Set<number>();
    this.termIdsByKey.collect(openingKey(word), termIds);
    const completions: SimilarTerm[] = [];
    for (const termId of termIds) {
      const term = this.terms[termId];
      if (term && mayBeCutFrom(word, term.word))
        completions.push({ ...term, likeness: LIKENESS.abbreviation });
    }
    return completions;
  }

  private addTerm(term: Term): void {
    for (const key of filingKeys(term.word)) this.termIdsByKey.add(key, this.terms.length);
    this.terms.push(term);
    this.termsByIdentity.set(identityOf(term.word), term);
    if (this.recent.size > 0) this.recent.clear();
  }

  private lookUp(word: Word): SimilarTerm[] {
    const termIds = new Set<number>();
    for (const key of searchKeys(word)) this.termIdsByKey.collect(key, termIds);
    const similar: SimilarTerm[] = [];
    for (const termId of termIds) {
      const term = this.terms[termId];
      const likeness = term && compareWords(word, term.word);
      if (likeness) similar.push({ word: term.word, nameIds: term.nameIds, likeness });
    }
    return similar.sort((a, b) => a.likeness.doubt - b.likeness.doubt);
  }
}

function identityOf(word: Word): string {
  return word.script === 'alphabetic' ? word.spelling : `${word.script} ${word.spelling}`;
}
