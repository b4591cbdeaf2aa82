import { Anchor, Modal, Text } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, change, useRead } from '../api/client';
import { useCan } from '../api/me';
import { useOrganization } from '../api/organization';
import { ActionButton } from '../shared/ActionButton';
import { DataTable } from '../shared/DataTable';
import { ChoiceFilter, FilterBar } from '../shared/FilterBar';
import { useFilters } from '../shared/filters';
import { Loaded } from '../shared/Loaded';
import { Notice } from '../shared/Notice';
import { Page } from '../shared/Page';
import { PageLink } from '../shared/PageLink';
import { Pager } from '../shared/Pager';
import { Tag, type Tone } from '../shared/Tag';
import { Time } from '../shared/Time';
import { choicesOf, inWords } from '../shared/words';
import { answerOf } from './Attempts';
import { type Delivery, DeliveryDetails } from './DeliveryDetails';

const POLLING = { refetchInterval: 3000 };
const TONES: Record<Delivery['status'], Tone> = {
  PENDING: 'warn',
  DELIVERED: 'good',
  FAILED: 'bad',
};

export function DeliveriesPage(): ReactNode {
  const filters = useFilters();
  const url = useOrganization().data?.webhookUrl;
  const canTest = useCan('POST /api/v1/orgs/webhook/test');
  const [opened, setOpened] = useState<Delivery>();
  const { status, transactionId } = filters.values;
  const query = {
    status: status as Delivery['status'] | undefined,
    transactionId,
    page: filters.page,
  };
  const deliveries = useRead(
    'get',
    '/api/v1/orgs/webhook/deliveries',
    { params: { query } },
    { ...POLLING, placeholderData: keepPreviousData },
  );
  return (
    <Page
      title="Deliveries"
      description="The callbacks sent to your webhook, with every attempt."
      actions={
        canTest &&
        url && (
          <ActionButton
            label="Send a test event"
            action={() => change(api.POST('/api/v1/orgs/webhook/test'))}
          />
        )
      }
    >
      {url === null && (
        <Notice tone="warn">
          No webhook URL is set, so your system is not told when a held payment is settled. An admin
          sets it under{' '}
          <PageLink to="/keys" c="inherit" underline="always">
            Keys
          </PageLink>
          .
        </Notice>
      )}
      <FilterBar filters={filters} days={false}>
        <ChoiceFilter
          filters={filters}
          name="status"
          label="Status"
          choices={choicesOf(Object.keys(TONES))}
        />
      </FilterBar>
      {transactionId && <Text c="dimmed">Only those about one payment.</Text>}
      <Loaded query={deliveries}>
        {(page) => (
          <>
            <DataTable
              label="Deliveries"
              rows={page.data}
              empty={filters.isFiltered ? 'No deliveries match.' : 'Nothing has been sent yet.'}
              columns={[
                {
                  title: 'Event',
                  cell: (row) => (
                    <Anchor component="button" onClick={() => setOpened(row)}>
                      {row.eventType}
                    </Anchor>
                  ),
                },
                { title: 'Created', cell: (row) => <Time value={row.createdAt} /> },
                {
                  title: 'Status',
                  cell: (row) => <Tag tone={TONES[row.status]}>{inWords(row.status)}</Tag>,
                },
                { title: 'Attempts', align: 'right', cell: (row) => row.attemptCount },
                {
                  title: 'Last answer',
                  cell: ({ attempts: [last] }) => (last ? answerOf(last) : '–'),
                },
                {
                  title: 'Next attempt',
                  cell: (row) => (row.nextAttemptAt ? <Time value={row.nextAttemptAt} /> : '–'),
                },
              ]}
            />
            <Pager of={page} onChange={filters.setPage} />
          </>
        )}
      </Loaded>
      {opened && <DeliveryDialog delivery={opened} onClose={() => setOpened(undefined)} />}
    </Page>
  );
}

/** Reads its own delivery, which a replay may take out of the filtered list. */
function DeliveryDialog({
  delivery,
  onClose,
}: {
  delivery: Delivery;
  onClose: () => void;
}): ReactNode {
  const params = { path: { id: delivery.id } };
  const query = useRead('get', '/api/v1/orgs/webhook/deliveries/{id}', { params }, POLLING);
  return (
    <Modal opened onClose={onClose} size="xl" title={<b>{delivery.eventType}</b>}>
      <Loaded query={query}>{({ data }) => <DeliveryDetails delivery={data} />}</Loaded>
    </Modal>
  );
}
