import { Text } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Schemas, useRead } from '../api/client';
import type { Column } from '../shared/DataTable';
import { ChoiceFilter, FilterBar } from '../shared/FilterBar';
import { useFilters } from '../shared/filters';
import { PagedTable } from '../shared/PagedTable';
import { Section } from '../shared/Section';
import { Tag, type Tone } from '../shared/Tag';
import { Time } from '../shared/Time';
import { choicesOf, inWords } from '../shared/words';
import { type Channel, EVENT_CHOICES } from './notifications';

type Delivery = Schemas['NotificationDeliveryView'];

const REFRESH_MS = 3000;
const TONES: Record<Delivery['status'], Tone | undefined> = {
  PENDING: 'warn',
  SENT: 'good',
  FAILED: 'bad',
  SKIPPED: undefined,
};

const COLUMNS: Column<Delivery>[] = [
  { title: 'Message', cell: (row) => row.title },
  {
    title: 'To',
    cell: ({ channelName, recipient }) => (
      <div className="wraps">
        <Text miw={120}>{channelName ?? 'Member’s email'}</Text>
        <Text size="xs" c="dimmed">
          {recipient}
        </Text>
      </div>
    ),
  },
  { title: 'Created', cell: (row) => <Time value={row.createdAt} /> },
  { title: 'Status', cell: ({ status }) => <Tag tone={TONES[status]}>{inWords(status)}</Tag> },
  { title: 'Attempts', align: 'right', cell: (row) => row.attemptCount },
  {
    title: 'Reason',
    cell: ({ reason, nextAttemptAt }) => (
      <>
        {reason}
        {nextAttemptAt && (
          <Text size="xs" c="dimmed">
            Due <Time value={nextAttemptAt} />
          </Text>
        )}
      </>
    ),
  },
];

export function DeliveryLog({ channels }: { channels: Channel[] }): ReactNode {
  const filters = useFilters();
  const { channelId, eventType, status } = filters.values;
  const query = {
    channelId,
    eventType,
    status: status as Delivery['status'] | undefined,
    page: filters.page,
  };
  const deliveries = useRead(
    'get',
    '/api/v1/notifications/deliveries',
    { params: { query } },
    { refetchInterval: REFRESH_MS, placeholderData: keepPreviousData },
  );
  const channelChoices = channels.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Section title="Delivery log">
      <FilterBar filters={filters} days={false}>
        <ChoiceFilter filters={filters} name="channelId" label="Channel" choices={channelChoices} />
        <ChoiceFilter filters={filters} name="eventType" label="Event" choices={EVENT_CHOICES} />
        <ChoiceFilter
          filters={filters}
          name="status"
          label="Status"
          choices={choicesOf(Object.keys(TONES))}
        />
      </FilterBar>
      <PagedTable
        label="Deliveries"
        query={deliveries}
        columns={COLUMNS}
        empty={filters.isFiltered ? 'No deliveries match.' : 'Nothing has been sent yet.'}
        onPage={filters.setPage}
      />
    </Section>
  );
}
