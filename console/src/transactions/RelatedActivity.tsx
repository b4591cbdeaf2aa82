import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { type Schemas, useRead } from '../api/client';
import { DataTable } from '../shared/DataTable';
import { Loaded } from '../shared/Loaded';
import { Pager } from '../shared/Pager';
import { Section } from '../shared/Section';
import { inWords } from '../shared/words';
import { TRANSACTION_COLUMNS } from './columns';

export function RelatedActivity({ id }: { id: string }): ReactNode {
  const [page, setPage] = useState(1);
  const params = { path: { id }, query: { page, pageSize: 10 } };
  const related = useRead(
    'get',
    '/api/v1/transactions/{id}/related-activity',
    { params },
    { placeholderData: keepPreviousData },
  );
  return (
    <Section
      title="Related activity"
      description="Payments that share an account, device or address."
    >
      <Loaded query={related}>
        {(result) => (
          <>
            <DataTable<Schemas['RelatedTransaction']>
              label="Related payments"
              rows={result.data}
              empty="No related payments."
              columns={[
                ...TRANSACTION_COLUMNS.filter(({ title }) => title !== 'Channel'),
                { title: 'Link', cell: (row) => row.relations.map(inWords).join(', ') },
              ]}
            />
            <Pager of={result} onChange={setPage} />
          </>
        )}
      </Loaded>
    </Section>
  );
}
