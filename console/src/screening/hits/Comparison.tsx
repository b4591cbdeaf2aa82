import { Flex, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/client';
import { type Column, DataTable } from '../../shared/DataTable';
import { Details } from '../../shared/Details';
import { Section } from '../../shared/Section';
import { capitalize } from '../../shared/words';
import { ListTypeTag } from './ListTypeTag';
import { formatScore, type Match } from './match';
import { OwnEntryDetails } from './OwnEntryDetails';
import { PublishedEntry } from './PublishedEntry';

const PART_COLUMNS: Column<Schemas['NamePart']>[] = [
  { title: 'Screened', cell: ({ query }) => <bdi>{query ?? '–'}</bdi> },
  { title: 'Listed', cell: ({ listed }) => <bdi>{listed ?? '–'}</bdi> },
  { title: 'How they compare', cell: ({ how }) => capitalize(how) },
];

/** The party that was screened, beside the list's entry. */
export function Comparison({ match }: { match: Match }): ReactNode {
  const { watchlistId, listType, listedValue, parts = [] } = match;
  return (
    <Stack gap="sm">
      <Group gap="xs">
        <ListTypeTag listType={listType} />
        <Text fw={500}>Score {formatScore(match.score)}, of 1</Text>
      </Group>
      <Text className="wraps">{match.explanation}</Text>
      {parts.length > 0 && <DataTable label="Name parts" rows={parts} columns={PART_COLUMNS} />}
      <Flex gap="sm" direction={{ base: 'column', sm: 'row' }}>
        <Stack flex={2} miw={0}>
          <Section title="Screened party">
            <Details items={match.screenedDetails} />
          </Section>
        </Stack>
        <Stack flex={3} miw={0}>
          <Section title="List entry">
            {listType === 'INTERNAL' ? (
              <OwnEntryDetails id={watchlistId} />
            ) : (
              <PublishedEntry id={watchlistId} matched={listedValue} />
            )}
          </Section>
        </Stack>
      </Flex>
    </Stack>
  );
}
