import { Anchor, Text } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useRead } from '../../api/client';
import { DataTable } from '../../shared/DataTable';
import { useFilters } from '../../shared/filters';
import { formatNumber } from '../../shared/format';
import { Loaded } from '../../shared/Loaded';
import { Pager } from '../../shared/Pager';
import { Section } from '../../shared/Section';
import { Tag, type Tone } from '../../shared/Tag';
import { Time } from '../../shared/Time';
import { inWords } from '../../shared/words';
import { type Load, POLLING, useListTitle } from './lists';
import { describeChanges, LoadChanges } from './LoadChanges';

const TONES: Record<Load['status'], Tone | undefined> = {
  LOADING: 'warn',
  APPLIED: 'good',
  UNCHANGED: undefined,
  REFUSED: 'bad',
};

export function LoadHistory(): ReactNode {
  const filters = useFilters();
  const [opened, setOpened] = useState<Load>();
  const loads = useRead(
    'get',
    '/api/v1/screening/loads',
    { params: { query: { page: filters.page } } },
    { ...POLLING, placeholderData: keepPreviousData },
  );

  function changes(load: Load): ReactNode {
    if (load.status !== 'APPLIED') return '–';
    return (
      <Anchor component="button" textWrap="nowrap" onClick={() => setOpened(load)}>
        {describeChanges(load)}
      </Anchor>
    );
  }

  return (
    <Section title="Load history" description="Newest first. A refused load changes nothing.">
      <Loaded query={loads}>
        {(page) => (
          <>
            <DataTable
              label="Loads"
              rows={page.data}
              empty={page.total > 0 ? 'No loads on this page.' : 'Nothing has been loaded yet.'}
              columns={[
                { title: 'Load', cell: (load) => <LoadSummary load={load} /> },
                { title: 'Started', cell: ({ startedAt }) => <Time value={startedAt} /> },
                {
                  title: 'Status',
                  cell: ({ status }) => <Tag tone={TONES[status]}>{inWords(status)}</Tag>,
                },
                { title: 'Entries', align: 'right', cell: (load) => formatNumber(load.entryCount) },
                { title: 'Changes', cell: changes },
              ]}
            />
            <Pager of={page} onChange={filters.setPage} />
          </>
        )}
      </Loaded>
      {opened && <LoadChanges load={opened} onClose={() => setOpened(undefined)} />}
    </Section>
  );
}

function LoadSummary({ load }: { load: Load }): ReactNode {
  const titleOf = useListTitle();
  return (
    <div className="wraps">
      <Text fw={500} miw={160}>
        {load.listKey ? titleOf(load.listKey) : 'Not recognised'}
      </Text>
      <Text size="xs" c="dimmed">
        {load.source}
      </Text>
      {load.reason && <Text c="var(--bad)">{load.reason}</Text>}
      {load.notes.map((note, index) => (
        <Text key={index} c="dimmed">
          {note}
        </Text>
      ))}
    </div>
  );
}
