import { Modal, Stack, Text } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { type Schemas, useRead } from '../../api/client';
import { type Column, DataTable } from '../../shared/DataTable';
import { formatNumber } from '../../shared/format';
import { Loaded } from '../../shared/Loaded';
import { Pager } from '../../shared/Pager';
import { Tag } from '../../shared/Tag';
import { inWords } from '../../shared/words';
import type { Load } from './lists';

const COLUMNS: Column<Schemas['ListChange']>[] = [
  { title: 'Change', cell: ({ change }) => <Tag>{inWords(change)}</Tag> },
  { title: 'Name', cell: ({ name }) => <span className="wraps">{name}</span> },
  { title: 'Publisher’s ID', cell: ({ externalId }) => externalId },
];

export function describeChanges({ added, changed, removed }: Load): string {
  return Object.entries({ added, changed, removed })
    .map(([change, count]) => `${formatNumber(count)} ${change}`)
    .join(', ');
}

export function LoadChanges({ load, onClose }: { load: Load; onClose: () => void }): ReactNode {
  const [page, setPage] = useState(1);
  const changes = useRead(
    'get',
    '/api/v1/screening/loads/{id}/changes',
    { params: { path: { id: load.id }, query: { page } } },
    { placeholderData: keepPreviousData },
  );
  return (
    <Modal opened onClose={onClose} size="xl" title={<b>What this load changed</b>}>
      <Stack gap="sm">
        <Text c="dimmed" className="wraps">
          {load.source}: {describeChanges(load)}.
        </Text>
        <Loaded query={changes}>
          {(result) => (
            <>
              <DataTable
                label="Changes"
                rows={result.data}
                columns={COLUMNS}
                empty="No entry changed."
              />
              <Pager of={result} onChange={setPage} />
            </>
          )}
        </Loaded>
      </Stack>
    </Modal>
  );
}
