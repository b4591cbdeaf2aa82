import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useRead } from '../api/client';
import { DataTable } from '../shared/DataTable';
import { Loaded } from '../shared/Loaded';
import { capitalize, inWords } from '../shared/words';

export function Diff({
  ruleId,
  from,
  to,
}: {
  ruleId: string;
  from: number;
  to: number;
}): ReactNode {
  const query = useRead('get', '/api/v1/rules/{id}/versions/{version}/diff', {
    params: { path: { id: ruleId, version: to }, query: { from } },
  });
  return (
    <Loaded query={query}>
      {({ data }) => (
        <DataTable
          label="Differences"
          rows={data.changes}
          empty="They say the same."
          columns={[
            { title: 'Part', cell: ({ field }) => inWords(field) },
            { title: `Version ${from}`, cell: (one) => <Side text={one.fromText} tone="bad" /> },
            { title: `Version ${to}`, cell: (one) => <Side text={one.toText} tone="good" /> },
          ]}
        />
      )}
    </Loaded>
  );
}

function Side({ text, tone }: { text: string | null; tone: 'good' | 'bad' }): ReactNode {
  if (text === null) return '–';
  return (
    <Text c={`var(--${tone})`} className="wraps">
      {capitalize(text)}
    </Text>
  );
}
