import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/client';
import { Section } from '../../shared/Section';
import { countOf, inWords } from '../../shared/words';
import { CoverageGaps } from '../CoverageGaps';
import { describeCountry } from '../hits/entry-words';
import { formatScore, type Match } from '../hits/match';
import { MatchTable } from '../hits/MatchTable';

export interface Search {
  request: Schemas['SearchRequest'];
  response: Schemas['SearchResponse'];
}

type Result = Match & Schemas['SearchHit'];

export function SearchResults({ request, response }: Search): ReactNode {
  const { data, coverageGaps, threshold } = response;
  const empty =
    coverageGaps.length > 0
      ? 'Nothing was found, but that does not clear the name: not every check could be made.'
      : 'Nothing on the loaded lists or on your own is like this name.';
  return (
    <Section title="Results">
      <Text c="dimmed" className="wraps" role="status">
        {countOf(data.length, 'hit')} for “{request.name}”, at a score of {formatScore(threshold)}{' '}
        or more.
      </Text>
      <CoverageGaps gaps={coverageGaps} />
      <MatchTable
        matches={data.map((hit) => toResult(hit, request))}
        heading={heading}
        empty={empty}
      />
    </Section>
  );
}

function heading({ name, matchedName }: Result): ReactNode {
  if (matchedName === name) return name;
  return (
    <>
      <bdi>{name}</bdi>
      <Text span display="block" fw={400}>
        Matched as <bdi>{matchedName}</bdi>
      </Text>
    </>
  );
}

function toResult(hit: Schemas['SearchHit'], request: Search['request']): Result {
  const { name, type, dateOfBirth, countryCode } = request;
  return {
    ...hit,
    id: hit.watchlistId,
    listedValue: hit.matchedName,
    screenedValue: name,
    screenedDetails: [
      ['Name', name],
      ['Type', type && inWords(type)],
      ['Birth date', dateOfBirth],
      ['Country', countryCode && describeCountry(countryCode)],
    ],
  };
}
