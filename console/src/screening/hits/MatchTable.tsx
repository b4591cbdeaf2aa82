import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { DataTable } from '../../shared/DataTable';
import { useListTitle } from '../lists/lists';
import { CompareButton } from './CompareButton';
import { ListTypeTag } from './ListTypeTag';
import { formatScore, type Match } from './match';

interface Props<Row> {
  matches: Row[];
  /** Says who or what was found. */
  heading: (match: Row) => ReactNode;
  empty?: string;
}

export function MatchTable<Row extends Match>({ matches, heading, empty }: Props<Row>): ReactNode {
  const titleOf = useListTitle();
  return (
    <DataTable
      label="Hits"
      rows={matches}
      empty={empty}
      columns={[
        {
          title: 'Hit',
          cell: (match) => (
            <div className="wraps">
              <Text fw={500} miw={160}>
                {heading(match)}
              </Text>
              <Text c="dimmed">{match.explanation}</Text>
            </div>
          ),
        },
        {
          title: 'List',
          cell: ({ listType, list }) => (
            <>
              <ListTypeTag listType={listType} />
              <Text size="xs" c="dimmed" miw={110}>
                {titleOf(list)}
              </Text>
            </>
          ),
        },
        { title: 'Score', align: 'right', cell: ({ score }) => formatScore(score) },
        { title: 'Entry', align: 'right', cell: (match) => <CompareButton match={match} /> },
      ]}
    />
  );
}
