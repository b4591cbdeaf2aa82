import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, change } from '../../api/client';
import { useCan } from '../../api/me';
import { ConfirmButton } from '../../shared/ConfirmButton';
import { type Column, DataTable } from '../../shared/DataTable';
import { Tag } from '../../shared/Tag';
import { Time } from '../../shared/Time';
import { inWords } from '../../shared/words';
import { Expiry } from './Expiry';
import { describeAction, type OwnEntry } from './own-entry';

const COLUMNS: Column<OwnEntry>[] = [
  {
    title: 'Value',
    cell: ({ type, value, bankCode, list }) => (
      <>
        <Text fw={500} miw={140} className="wraps">
          {value}
        </Text>
        <Text size="xs" c="dimmed">
          {inWords(type)}
          {bankCode && ` at bank ${bankCode}`}
          {list && `, on the list ${list}`}
        </Text>
      </>
    ),
  },
  {
    title: 'Reason',
    cell: ({ reason }) => (
      <Text miw={140} className="wraps">
        {reason}
      </Text>
    ),
  },
  { title: 'Side', cell: ({ side }) => inWords(side) },
  { title: 'Action', cell: ({ action }) => <Tag>{describeAction(action)}</Tag> },
  { title: 'Expires', cell: ({ expiresAt }) => <Expiry expiresAt={expiresAt} /> },
  {
    title: 'Added',
    cell: ({ createdAt, createdBy }) => (
      <>
        <Time value={createdAt} />
        <Text size="xs" c="dimmed" truncate maw={170} title={createdBy}>
          {createdBy}
        </Text>
      </>
    ),
  },
];

const REMOVE_COLUMN: Column<OwnEntry> = {
  title: 'Actions',
  align: 'right',
  cell: ({ id, value }) => (
    <ConfirmButton
      label="Remove"
      question={`Remove ${value}?`}
      consequence="Payments are no longer checked against it. Its past hits stay on record."
      action={() => remove(id)}
    />
  ),
};

export function OwnEntryTable({
  entries,
  empty,
}: {
  entries: OwnEntry[];
  empty: string;
}): ReactNode {
  const canRemove = useCan('DELETE /api/v1/screening/own-entries/{id}');
  const columns = [...COLUMNS, canRemove && REMOVE_COLUMN];
  return <DataTable label="Own entries" rows={entries} columns={columns} empty={empty} />;
}

function remove(id: string): Promise<unknown> {
  return change(api.DELETE('/api/v1/screening/own-entries/{id}', { params: { path: { id } } }));
}
