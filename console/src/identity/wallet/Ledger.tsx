import { Text } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Schemas, useRead } from '../../api/client';
import type { Column } from '../../shared/DataTable';
import { useFilters } from '../../shared/filters';
import { formatMinor } from '../../shared/minor-units';
import { PagedTable } from '../../shared/PagedTable';
import { Section } from '../../shared/Section';
import { Time } from '../../shared/Time';
import { inWords } from '../../shared/words';

const COLUMNS: Column<Schemas['LedgerEntryResponse']>[] = [
  { title: 'Time', cell: ({ createdAt }) => <Time value={createdAt} /> },
  {
    title: 'Entry',
    cell: ({ entryType, description }) => (
      <>
        <Text>{inWords(entryType)}</Text>
        <Text size="xs" c="dimmed" className="wraps">
          {description}
        </Text>
      </>
    ),
  },
  {
    title: 'Available',
    align: 'right',
    cell: (row) => signed(row.availableChangeMinor, row.currency),
  },
  {
    title: 'Reserved',
    align: 'right',
    cell: (row) => signed(row.reservedChangeMinor, row.currency),
  },
];

export function Ledger(): ReactNode {
  const { page, setPage } = useFilters();
  const entries = useRead(
    'get',
    '/api/v1/identity/wallet/ledger',
    { params: { query: { page } } },
    { placeholderData: keepPreviousData },
  );
  return (
    <Section title="Ledger" description="Every change to the balances, newest first.">
      <PagedTable
        label="Ledger"
        query={entries}
        columns={COLUMNS}
        empty="No entries yet."
        onPage={setPage}
      />
    </Section>
  );
}

function signed(changeMinor: number, currency: string): ReactNode {
  if (changeMinor === 0) return '–';
  return (
    <Text textWrap="nowrap">
      {changeMinor > 0 ? '+' : '−'}
      {formatMinor(Math.abs(changeMinor), currency)}
    </Text>
  );
}
