import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/client';
import { DataTable } from '../shared/DataTable';
import { Details } from '../shared/Details';
import { Time } from '../shared/Time';
import { asText, inWords } from '../shared/words';

export type AuditEntry = Schemas['AuditEntryResponse'];

export function EntryDetails({ entry }: { entry: AuditEntry }): ReactNode {
  const fields = Object.keys({ ...entry.before, ...entry.after }).map((id) => ({ id }));
  return (
    <Stack>
      <Details
        items={[
          ['Entry', entry.sequence],
          ['Action', entry.action],
          ['Who', entry.actorName],
          ['Time', <Time value={entry.createdAt} />],
          ['Address', entry.ipAddress],
          [inWords(entry.targetType), entry.targetId],
          ['Request', entry.requestId],
          ['Hash', entry.hash],
        ]}
      />
      <DataTable
        label="Before and after"
        rows={fields}
        empty="No values were recorded."
        columns={[
          { title: 'Field', cell: ({ id }) => inWords(id) },
          { title: 'Before', cell: ({ id }) => shown(entry.before?.[id]) },
          { title: 'After', cell: ({ id }) => shown(entry.after?.[id]) },
        ]}
      />
    </Stack>
  );
}

function shown(value: unknown): ReactNode {
  return <span className="wraps">{asText(value ?? '–')}</span>;
}
