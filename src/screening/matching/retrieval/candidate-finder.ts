import { MATCH_THRESHOLD } from '../name-match.js';
import { isSubstantial, type Word } from '../words/word.js';
import { HashBuckets } from './hash-buckets.js';
import { type Run, runsOf } from './keys.js';
import { Tally } from './tally.js';
import { Vocabulary } from './vocabulary.js';

// Support is the evidence of the words found, less what their own doubt uses up at the threshold.
const EVIDENCE_PER_DOUBT = MATCH_THRESHOLD / (1 - MATCH_THRESHOLD);
/** The least support for a name all of whose words were found. A birth date may make up the rest. */
const SUPPORT_FOR_ALL_WORDS = -0.4;
/** The least support that can carry a word which only one name has. */
const SUPPORT_FOR_SPARE_WORD = 0.3;
/** The least support that can carry a likeness too faint to be looked up. */
const SUPPORT_FOR_FAINT_WORD = 0.5;

/** Narrows all listed names down to the few that are worth scoring. */
export class CandidateFinder {
  private readonly vocabulary = new Vocabulary();
  private readonly nameIdsByWord = new HashBuckets();
  private readonly nameIdsByRun = new HashBuckets();
  private readonly wordCounts: number[] = [];
  private readonly tally = new Tally();

  /** Names are numbered from 0, in the order in which they are added. */
  add(words: Word[]): void {
    const nameId = this.wordCounts.length;
    this.wordCounts.push(countBits(substantialBits(words)));
    this.tally.makeRoomFor(nameId);
    for (const word of words.filter(isSubstantial)) this.vocabulary.add(word, nameId);
    for (const { key, length } of runsOf(words)) {
      const buckets = length === 1 ? this.nameIdsByWord : this.nameIdsByRun;
      buckets.add(key, nameId);
    }
  }

  find(words: Word[]): number[] {
    const substantial = substantialBits(words);
    const queryCount = countBits(substantial);
    const respaced = this.findRespaced(words);
    words.forEach((word, at) => {
      if (substantial & (1 << at)) this.tallyWord(word, at);
    });
    const promising = this.tally.drain((nameId, wordBits, support) => {
      const listedCount = this.wordCounts[nameId] ?? 0;
      return isPromising(countBits(wordBits & substantial), queryCount, listedCount, support);
    });
    return [...respaced, ...promising];
  }

  private tallyWord(word: Word, at: number): void {
    for (const { word: listed, likeness, nameIds } of this.vocabulary.similarTo(word)) {
      const evidence = Math.min(word.weight, listed.weight) * likeness.credit;
      this.tally.record(nameIds, 1 << at, evidence - likeness.doubt * EVIDENCE_PER_DOUBT);
    }
  }

  /** Tallies words that are joined or split, and gives the names that hold the whole query so. */
  private findRespaced(words: Word[]): number[] {
    let whole: number[] = [];
    for (const run of runsOf(words)) {
      const nameIds = new Set<number>();
      const isWhole = run.length === words.length;
      if (run.length > 1) this.nameIdsByWord.collect(run.key, nameIds);
      if (run.length === 1 || isWhole) this.nameIdsByRun.collect(run.key, nameIds);
      if (isWhole) whole = [...nameIds];
      else if (nameIds.size > 0) this.tallyRun(run, words, [...nameIds]);
    }
    return whole;
  }

  private tallyRun({ start, length }: Run, words: Word[], nameIds: number[]): void {
    const weight = words.slice(start, start + length).reduce((sum, word) => sum + word.weight, 0);
    this.tally.record(nameIds, ((1 << length) - 1) << start, weight);
  }
}

/** A hit leaves words over in one name at most, so the shorter must be found nearly whole. */
function isPromising(found: number, query: number, listed: number, support: number): boolean {
  const missing = Math.min(query, listed) - found;
  if (missing > 0) return missing === 1 && support >= SUPPORT_FOR_FAINT_WORD;
  return support >= (query === listed ? SUPPORT_FOR_ALL_WORDS : SUPPORT_FOR_SPARE_WORD);
}

/** One bit for each word that a name can be recognised by, repeats aside. */
function substantialBits(words: Word[]): number {
  let bits = 0;
  words.forEach((word, at) => {
    const isFirst = words.findIndex((other) => other.spelling === word.spelling) === at;
    if (isFirst && isSubstantial(word)) bits |= 1 << at;
  });
  return bits;
}

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}
