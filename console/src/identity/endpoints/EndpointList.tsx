import { Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api, change, type Schemas, useRead } from '../../api/client';
import { useCan } from '../../api/me';
import { ActionButton } from '../../shared/ActionButton';
import { ConfirmButton } from '../../shared/ConfirmButton';
import type { Column } from '../../shared/DataTable';
import { PagedTable } from '../../shared/PagedTable';
import { Section } from '../../shared/Section';
import { EnvironmentTag, StateTag } from '../tags';

type Endpoint = Schemas['WebhookEndpointView'];

interface Props {
  onSecret: (issued: Schemas['WebhookEndpointWithSecret']) => void;
}

const PATH = '/api/v1/identity/webhooks/endpoints';

const COLUMNS: Column<Endpoint>[] = [
  {
    title: 'URL',
    cell: ({ url, description }) => (
      <div className="wraps">
        <Text miw={160}>{url}</Text>
        <Text size="xs" c="dimmed">
          {description}
        </Text>
      </div>
    ),
  },
  { title: 'Environment', cell: (row) => <EnvironmentTag environment={row.environment} /> },
  {
    title: 'Events',
    cell: ({ subscribedEvents }) =>
      subscribedEvents.map((type) => (
        <Text key={type} size="xs">
          {type === '*' ? 'Every event' : type}
        </Text>
      )),
  },
  {
    title: 'Status',
    cell: ({ status }) => <StateTag state={status === 'inactive' ? 'paused' : status} />,
  },
];

export function EndpointList({ onSecret }: Props): ReactNode {
  const canManage = useCan(`POST ${PATH}`);
  const [page, setPage] = useState(1);
  const endpoints = useRead('get', PATH, { params: { query: { page } } });
  return (
    <Section
      title="Endpoints"
      description="A paused endpoint’s events wait, and go out when it is resumed."
    >
      <PagedTable<Endpoint>
        label="Endpoints"
        query={endpoints}
        empty="No endpoints yet."
        onPage={setPage}
        columns={[
          ...COLUMNS,
          canManage && {
            title: 'Actions',
            align: 'right',
            cell: (row) => <Actions endpoint={row} onSecret={onSecret} />,
          },
        ]}
      />
    </Section>
  );
}

function Actions({ endpoint, onSecret }: Props & { endpoint: Endpoint }): ReactNode {
  const params = { path: { id: endpoint.id } };
  const isActive = endpoint.status === 'active';

  function pauseOrResume(): Promise<unknown> {
    return change(
      api.POST(isActive ? `${PATH}/{id}/deactivate` : `${PATH}/{id}/activate`, { params }),
    );
  }

  async function rotate(): Promise<void> {
    const { data } = await change(api.POST(`${PATH}/{id}/rotate-secret`, { params }));
    onSecret(data);
  }

  return (
    <Group gap="xs" justify="end" align="start" wrap="nowrap">
      {isActive && (
        <ActionButton
          label="Test"
          action={() => change(api.POST(`${PATH}/{id}/test`, { params }))}
        />
      )}
      <ActionButton label={isActive ? 'Pause' : 'Resume'} action={pauseOrResume} />
      <ConfirmButton
        label="Rotate secret"
        question={`Rotate the secret of ${endpoint.url}?`}
        consequence="The old secret also signs for 24 hours, so that your receiver has time to change."
        action={rotate}
      />
      <ConfirmButton
        label="Delete"
        question={`Delete ${endpoint.url}?`}
        consequence="The events that still wait for it are never sent."
        action={() => change(api.DELETE(`${PATH}/{id}`, { params }))}
      />
    </Group>
  );
}
