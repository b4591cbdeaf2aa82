import { isSubstantial, type Word } from '../words/word.js';
import { HashBuckets } from './hash-buckets.js';
import { type Run, runsOf } from './runs.js';
import {
  EVIDENCE_PER_DOUBT,
  isPromising,
  LEAST_SUPPORT,
  type Outline,
  outlineListed,
  outlineQuery,
} from './outline.js';
import { Tally } from './tally.js';
import { type SimilarTerm, Vocabulary } from './vocabulary.js';

/** Candidates times the query's words. A long string of common names would fit thousands. */
const MAX_CANDIDATE_WORDS = 1500;

/** Narrows all listed names down to the few that are worth scoring. */
export class CandidateFinder {
  private readonly vocabulary = new Vocabulary();
  private readonly nameIdsByWord = new HashBuckets();
  private readonly nameIdsByRun = new HashBuckets();
  private readonly outlines: Outline[] = [];
  private readonly tally = new Tally();

  /** Names are numbered from 0, in the order in which they are added. */
  add(words: Word[]): void {
    const nameId = this.outlines.length;
    this.outlines.push(outlineListed(words));
    this.tally.makeRoomFor(nameId);
    for (const word of words.filter(isSubstantial)) this.vocabulary.add(word, nameId);
    for (const { key, length } of runsOf(words)) {
      const buckets = length === 1 ? this.nameIdsByWord : this.nameIdsByRun;
      buckets.add(key, nameId);
    }
  }

  find(words: Word[]): number[] {
    const query = outlineQuery(words);
    const respaced = this.findRespaced(words);
    words.forEach((word, at) => {
      if ((query.substantialBits & (1 << at)) === 0) return;
      this.tallyWord(word, at, this.vocabulary.similarTo(word));
      const isLast = at > 0 && at === words.length - 1;
      if (isLast) this.tallyWord(word, at, this.vocabulary.completionsOf(word));
    });
    const limit = Math.ceil(MAX_CANDIDATE_WORDS / Math.max(words.length, 1));
    const promising = this.tally.drain(limit, (nameId, foundBits, support) => {
      const listed = this.outlines[nameId];
      return listed !== undefined && isPromising(query, listed, foundBits, support);
    });
    return [...respaced, ...promising];
  }

  private tallyWord(word: Word, at: number, terms: SimilarTerm[]): void {
    for (const { word: listed, likeness, nameIds } of terms) {
      const evidence = Math.min(word.weight, listed.weight) * likeness.credit;
      const support = evidence - likeness.doubt * EVIDENCE_PER_DOUBT;
      // Short words are faintly like a great many others. The rest of the name must find those.
      if (support >= LEAST_SUPPORT.allWords) this.tally.record(nameIds, 1 << at, support);
    }
  }

  /** Tallies words that are joined or split, and gives the names that hold the whole query so. */
  private findRespaced(words: Word[]): number[] {
    const whole = new Set<number>();
    for (const run of runsOf(words)) {
      const isWhole = run.length === words.length;
      const nameIds = isWhole ? whole : new Set<number>();
      if (run.length > 1 || isWhole) this.nameIdsByWord.collect(run.key, nameIds);
      if (run.length === 1 || isWhole) this.nameIdsByRun.collect(run.key, nameIds);
      if (!isWhole && nameIds.size > 0) this.tallyRun(run, words, [...nameIds]);
    }
    return [...whole];
  }

  private tallyRun({ start, length }: Run, words: Word[], nameIds: number[]): void {
    const weight = words.slice(start, start + length).reduce((sum, word) => sum + word.weight, 0);
    this.tally.record(nameIds, ((1 << length) - 1) << start, weight);
  }
}
