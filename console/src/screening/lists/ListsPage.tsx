import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/client';
import { type Column, DataTable } from '../../shared/DataTable';
import { formatNumber } from '../../shared/format';
import { Loaded } from '../../shared/Loaded';
import { Page } from '../../shared/Page';
import { Section } from '../../shared/Section';
import { Tag } from '../../shared/Tag';
import { Time } from '../../shared/Time';
import { countOf } from '../../shared/words';
import { CoverageGaps } from '../CoverageGaps';
import { type Lists, useLists } from './lists';
import { LoadCommands } from './LoadCommands';
import { LoadHistory } from './LoadHistory';

const COLUMNS: Column<Schemas['ListStatus']>[] = [
  {
    title: 'List',
    cell: ({ title, format, refusal }) => (
      <div className="wraps">
        <Text fw={500}>{title}</Text>
        <Text size="xs" c="dimmed">
          {format}
        </Text>
        {refusal && <Text c="var(--bad)">The list in force was kept. {refusal}</Text>}
      </div>
    ),
  },
  {
    title: 'State',
    cell: ({ stale, refusal }) => (
      <>
        <Tag tone={stale ? 'warn' : 'good'}>{stale ? 'Stale' : 'Fresh'}</Tag>{' '}
        {refusal && <Tag tone="bad">Last load refused</Tag>}
      </>
    ),
  },
  { title: 'Entries', align: 'right', cell: ({ entryCount }) => formatNumber(entryCount) },
  { title: 'Version', align: 'right', cell: ({ version }) => version },
  {
    title: 'Published',
    cell: ({ publishedAt }) => (publishedAt ? <Time value={publishedAt} /> : '–'),
  },
  { title: 'Known to be current', cell: ({ freshAt }) => <Time value={freshAt} /> },
];

export function ListsPage(): ReactNode {
  return (
    <Page
      title="Lists"
      description="The published lists that names and wallets are screened against."
    >
      <Loaded query={useLists()}>{(lists) => <ListsInForce lists={lists} />}</Loaded>
      <LoadHistory />
    </Page>
  );
}

function ListsInForce({ lists }: { lists: Lists }): ReactNode {
  const { data, staleAfterDays, coverageGaps } = lists;
  const needsLoading = data.length === 0 || data.some(({ stale }) => stale);
  return (
    <>
      <Section
        title="In force"
        description={`A list is stale ${countOf(staleAfterDays, 'day')} after it was last known to be current.`}
      >
        <DataTable
          label="Lists in force"
          rows={data}
          columns={COLUMNS}
          empty="No list is loaded."
        />
        <CoverageGaps gaps={coverageGaps} />
      </Section>
      {needsLoading && <LoadCommands />}
    </>
  );
}
