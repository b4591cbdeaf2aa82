import { Text } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, change, type Schemas, useRead } from '../api/client';
import { useCan } from '../api/me';
import { isVerificationId, verificationPath } from '../identity/verifications/verification';
import { ConfirmButton } from '../shared/ConfirmButton';
import { DataTable } from '../shared/DataTable';
import { useFilters } from '../shared/filters';
import { Loaded } from '../shared/Loaded';
import { Page } from '../shared/Page';
import { PageLink } from '../shared/PageLink';
import { Pager } from '../shared/Pager';
import { Time } from '../shared/Time';
import { useListTitle } from './lists/lists';

type Disposition = Schemas['DispositionResponse'];

export function ClearedHitsPage(): ReactNode {
  const filters = useFilters();
  const titleOf = useListTitle();
  const canWithdraw = useCan('DELETE /api/v1/screening/dispositions/{id}');
  const dispositions = useRead(
    'get',
    '/api/v1/screening/dispositions',
    { params: { query: { page: filters.page } } },
    { placeholderData: keepPreviousData },
  );
  return (
    <Page
      title="Cleared hits"
      description="A name hit that was cleared as false stays quiet for that customer until the list entry changes."
    >
      <Loaded query={dispositions}>
        {(page) => (
          <>
            <DataTable<Disposition>
              label="Cleared hits"
              rows={page.data}
              empty={page.total > 0 ? 'No hits on this page.' : 'No hit is cleared.'}
              columns={[
                {
                  title: 'Screened name',
                  cell: (row) => twoLines(row.screenedName, `Customer ${row.customerId}`),
                },
                {
                  title: 'Listed name',
                  cell: (row) => twoLines(row.listedName, titleOf(row.list)),
                },
                {
                  title: 'Reason',
                  cell: (row) => twoLines(row.reason ?? '–', <SourceLink id={row.sourceId} />),
                },
                {
                  title: 'Cleared',
                  cell: (row) => twoLines(<Time value={row.createdAt} />, row.clearedBy),
                },
                canWithdraw && {
                  title: 'Actions',
                  align: 'right',
                  cell: (row) => <Withdraw disposition={row} />,
                },
              ]}
            />
            <Pager of={page} onChange={filters.setPage} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function twoLines(first: ReactNode, second: ReactNode): ReactNode {
  return (
    <div className="wraps">
      <Text miw={140}>{first}</Text>
      <Text size="xs" c="dimmed">
        {second}
      </Text>
    </div>
  );
}

function SourceLink({ id }: { id: string }): ReactNode {
  const isVerification = isVerificationId(id);
  return (
    <PageLink to={isVerification ? verificationPath(id) : `/alerts/${id}`} size="xs">
      {isVerification ? 'See the verification' : 'See the alert'}
    </PageLink>
  );
}

function Withdraw({ disposition }: { disposition: Disposition }): ReactNode {
  const params = { path: { id: disposition.id } };
  return (
    <ConfirmButton
      label="Withdraw"
      question={`Withdraw the clearance of ${disposition.screenedName}?`}
      consequence="The hit counts again from this customer’s next payment."
      action={() => change(api.DELETE('/api/v1/screening/dispositions/{id}', { params }))}
    />
  );
}
