import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/client';
import { DataTable } from '../shared/DataTable';
import { Details, Value } from '../shared/Details';
import { Tag } from '../shared/Tag';
import { Time } from '../shared/Time';
import { inWords } from '../shared/words';

export type AuditEntry = Schemas['AuditEntryResponse'];

export function EntryDetails({ entry }: { entry: AuditEntry }): ReactNode {
  const fields = Object.keys({ ...entry.before, ...entry.after }).map((id) => ({ id }));
  const isChanged = (field: string): boolean =>
    entry.before !== null &&
    JSON.stringify(entry.before[field]) !== JSON.stringify(entry.after?.[field]);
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
          {
            title: 'Field',
            cell: ({ id }) => (
              <>
                {inWords(id)} {isChanged(id) && <Tag tone="warn">Changed</Tag>}
              </>
            ),
          },
          { title: 'Before', cell: ({ id }) => shown(entry.before?.[id]) },
          { title: 'After', cell: ({ id }) => shown(entry.after?.[id]) },
        ]}
      />
    </Stack>
  );
}

function shown(value: unknown): ReactNode {
  return (
    <div className="wraps">
      <Value value={value} toLabel={String} />
    </div>
  );
}
