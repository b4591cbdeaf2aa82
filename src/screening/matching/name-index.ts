import { type Matchable, MATCH_THRESHOLD, type NameMatch, type NameQuery } from './name-match.js';
import { CandidateFinder } from './retrieval/candidate-finder.js';
import { explain } from './scoring/explain.js';
import {
  type PreparedName,
  prepareName,
  type ScoredName,
  scoreName,
} from './scoring/score-name.js';
import { readBothWays, type Reading, type Readings } from './words/name-words.js';

export interface NameHit<P> {
  party: P;
  match: NameMatch;
}

/** Finds the parties that a name may stand for. It can be searched between any two additions. */
export class NameIndex<P extends Matchable> {
  private readonly finder = new CandidateFinder();
  private readonly entries: { party: P; name: PreparedName }[] = [];

  add(party: P): void {
    for (const source of party.names) {
      const name = prepareName(source, party);
      this.finder.add(name.words);
      this.entries.push({ party, name });
    }
  }

  /** One hit for each party that reaches the threshold, the best first. */
  search(query: NameQuery): NameHit<P>[] {
    const queryWords = readBothWays(query.name);
    const best = new Map<P, ScoredName>();
    for (const nameId of this.candidatesFor(queryWords)) {
      const entry = this.entries[nameId];
      if (entry === undefined) continue;
      const scored = scoreName(query, queryWords, entry.name, entry.party);
      const scoreToBeat = best.get(entry.party)?.score ?? 0;
      if (scored.score >= MATCH_THRESHOLD && scored.score > scoreToBeat) {
        best.set(entry.party, scored);
      }
    }
    const hits = [...best].map(([party, scored]) => ({ party, match: explain(scored) }));
    return hits.sort((a, b) => b.match.score - a.match.score);
  }

  /** In the order of adding, so that ties fall as they do in `compareNames`. */
  private candidatesFor(words: Readings): number[] {
    const readAlike = words.person.every((word, at) => word === words.organization[at]);
    const nameIds = readAlike
      ? this.finder.find(words.person)
      : [...this.findAs('person', words), ...this.findAs('organization', words)];
    return [...new Set(nameIds)].sort((a, b) => a - b);
  }

  private findAs(reading: Reading, words: Readings): number[] {
    const nameIds = this.finder.find(words[reading]);
    return nameIds.filter((nameId) => this.entries[nameId]?.name.reading === reading);
  }
}
