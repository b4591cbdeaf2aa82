import { Injectable } from '@nestjs/common';
import { readSequence } from '../../orgs/tenant-sequence.js';
import { Database } from '../../platform/database/database.js';
import { findGaps } from '../find-hits.js';
import { ALL_ON, OWN_LIST } from '../hit.js';
import { toCoverageGap } from '../hit.responses.js';
import type { Found } from '../lists/list-snapshot.js';
import { LoadedLists } from '../lists/loaded-lists.js';
import { compareNames } from '../matching/compare-names.js';
import { MATCH_THRESHOLD, type NameQuery } from '../matching/name-match.js';
import { OwnLists } from '../own/own-lists.js';
import type { CompareRequest } from './search.requests.js';
import type { Comparison, SearchHit, SearchResponse } from './search.responses.js';

const MAX_HITS = 200;

/** Someone who asks is told all: switches and clearances do not apply here. */
@Injectable()
export class SearchService {
  constructor(
    private readonly database: Database,
    private readonly lists: LoadedLists,
    private readonly ownLists: OwnLists,
  ) {}

  async search(organizationId: string, query: NameQuery): Promise<SearchResponse> {
    const lists = await this.lists.latest();
    const published = lists.findNameOnce(query).map(toSearchHit);
    const hits = [...published, ...(await this.searchOwn(organizationId, query))];
    return {
      data: hits.sort((a, b) => b.score - a.score).slice(0, MAX_HITS),
      coverageGaps: findGaps(lists, ALL_ON, { hasWallet: false }).map(toCoverageGap),
      listVersion: lists.version,
      threshold: MATCH_THRESHOLD,
    };
  }

  compare({ query, candidate, type }: CompareRequest): Comparison {
    const { score, explanation, parts } = compareNames(
      { name: query, type },
      { type, names: [{ text: candidate, kind: 'primary' }], birthDates: [], countries: [] },
    );
    return { score, match: score >= MATCH_THRESHOLD, explanation, parts };
  }

  private async searchOwn(organizationId: string, query: NameQuery): Promise<SearchHit[]> {
    const { rulesetVersion } = await readSequence(this.database.sql, organizationId);
    const own = await this.ownLists.at(organizationId, rulesetVersion);
    return own.findNames(query, new Date()).map(({ entry, match }) => ({
      name: entry.value,
      list: OWN_LIST,
      listTitle: 'Own list',
      listType: 'INTERNAL',
      watchlistId: entry.id,
      ...match,
    }));
  }
}

function toSearchHit({ party, match }: Found): SearchHit {
  return {
    name: party.names[0]?.text ?? match.matchedName,
    list: party.listKey,
    listTitle: party.listTitle,
    listType: party.kind.toUpperCase(),
    watchlistId: party.entryId,
    ...match,
  };
}
