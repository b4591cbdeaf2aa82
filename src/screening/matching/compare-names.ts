import type { Matchable, NameMatch, NameQuery } from './name-match.js';
import { explain } from './scoring/explain.js';
import { prepareName, type ScoredName, scoreName } from './scoring/score-name.js';
import { readBothWays } from './words/name-words.js';

/** Scores a query against the best of a party's names. Of equal scores, the earlier name wins. */
export function compareNames(query: NameQuery, party: Matchable): NameMatch {
  const queryWords = readBothWays(query.name);
  let best: ScoredName | undefined;
  for (const name of party.names) {
    const scored = scoreName(query, queryWords, prepareName(name, party), party);
    if (best === undefined || scored.score > best.score) best = scored;
  }
  if (best) return explain(best);
  return { score: 0, matchedName: '', explanation: 'The listed party has no name.', parts: [] };
}
