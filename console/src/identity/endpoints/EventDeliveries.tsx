import { Anchor } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useRead } from '../../api/client';
import { answerOf } from '../../deliveries/Attempts';
import type { Column } from '../../shared/DataTable';
import { ChoiceFilter, FilterBar } from '../../shared/FilterBar';
import { useFilters } from '../../shared/filters';
import { PagedTable } from '../../shared/PagedTable';
import { Section } from '../../shared/Section';
import { Time } from '../../shared/Time';
import { choicesOf } from '../../shared/words';
import { type Environment, ENVIRONMENTS, EnvironmentTag, StateTag } from '../tags';
import { type EventDelivery, EventDeliveryDialog } from './EventDeliveryDialog';

const REFRESH_MS = 3000;
const STATUSES: EventDelivery['status'][] = ['pending', 'delivered', 'failed'];

const COLUMNS: Column<EventDelivery>[] = [
  { title: 'Endpoint', cell: (row) => <span className="wraps">{row.destination}</span> },
  { title: 'Environment', cell: (row) => <EnvironmentTag environment={row.environment} /> },
  { title: 'Created', cell: (row) => <Time value={row.createdAt} /> },
  { title: 'Status', cell: (row) => <StateTag state={row.status} /> },
  { title: 'Attempts', align: 'right', cell: (row) => row.attemptCount },
  { title: 'Last answer', cell: ({ attempts: [last] }) => (last ? answerOf(last) : '–') },
];

export function EventDeliveries(): ReactNode {
  const filters = useFilters();
  const [opened, setOpened] = useState<EventDelivery>();
  const query = {
    environment: filters.values.environment as Environment | undefined,
    status: filters.values.status as EventDelivery['status'] | undefined,
    page: filters.page,
  };
  const deliveries = useRead(
    'get',
    '/api/v1/identity/webhooks/deliveries',
    { params: { query } },
    { refetchInterval: REFRESH_MS, placeholderData: keepPreviousData },
  );
  const eventColumn: Column<EventDelivery> = {
    title: 'Event',
    cell: (row) => (
      <Anchor component="button" onClick={() => setOpened(row)}>
        {row.eventType}
      </Anchor>
    ),
  };
  // The open delivery follows the list, and keeps its latest state once it has left the list.
  const listed = deliveries.data?.data.find(({ id }) => id === opened?.id);
  if (listed && listed !== opened) setOpened(listed);
  return (
    <Section title="Deliveries">
      <FilterBar filters={filters} days={false}>
        <ChoiceFilter
          filters={filters}
          name="environment"
          label="Environment"
          choices={choicesOf(ENVIRONMENTS)}
        />
        <ChoiceFilter
          filters={filters}
          name="status"
          label="Status"
          choices={choicesOf(STATUSES)}
        />
      </FilterBar>
      <PagedTable
        label="Deliveries"
        query={deliveries}
        columns={[eventColumn, ...COLUMNS]}
        empty={filters.isFiltered ? 'No deliveries match.' : 'Nothing has been sent yet.'}
        onPage={filters.setPage}
      />
      {opened && (
        <EventDeliveryDialog
          delivery={opened}
          isListed={listed !== undefined}
          onReplayed={(replayed) => setOpened((now) => (now?.id === replayed.id ? replayed : now))}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Section>
  );
}
