import { Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useRead } from '../../api/client';
import { type Column, DataTable } from '../../shared/DataTable';
import { Loaded } from '../../shared/Loaded';
import { PageLink } from '../../shared/PageLink';
import { Section } from '../../shared/Section';
import { Time } from '../../shared/Time';
import type { Filing } from '../filing';
import { StatusTag } from './StatusTag';

const VERSION_COLUMNS: Column<Filing>[] = [
  {
    title: 'Version',
    cell: ({ id, version }) => <PageLink to={`/filings/${id}`}>Version {version}</PageLink>,
  },
  {
    title: 'Status',
    cell: ({ status, superseded }) => <StatusTag status={status} superseded={superseded} />,
  },
  { title: 'Generated', cell: ({ createdAt }) => <Time value={createdAt} /> },
];

export function History({ filing }: { filing: Filing }): ReactNode {
  return (
    <Section title="History">
      {filing.history.map(({ status, at, by, note }) => (
        <Stack key={status} gap={2} className="thread wraps">
          <Group gap="xs">
            <StatusTag status={status} />
            <Text c="dimmed">
              <Time value={at} /> · {by}
            </Text>
          </Group>
          {note && <Text style={{ whiteSpace: 'pre-wrap' }}>{note}</Text>}
        </Stack>
      ))}
    </Section>
  );
}

export function Versions({ filing: { id, reference } }: { filing: Filing }): ReactNode {
  const query = useRead('get', '/api/v1/regulatory-filings', { params: { query: { reference } } });
  return (
    <Section title="Versions">
      <Loaded query={query}>
        {({ data }) => (
          <DataTable
            label="Versions of this report"
            rows={data}
            columns={VERSION_COLUMNS}
            current={data.find((one) => one.id === id)}
          />
        )}
      </Loaded>
    </Section>
  );
}
