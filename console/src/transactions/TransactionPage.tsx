import { Flex, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { NarrativeSection } from '../ai/NarrativeSection';
import { type Schemas, useRead } from '../api/client';
import { FlowSection } from '../flow/FlowSection';
import { HitsSection } from '../screening/hits/HitsSection';
import { matchesOfPayment } from '../screening/hits/match';
import { DataTable } from '../shared/DataTable';
import { formatMoney } from '../shared/format';
import { Loaded } from '../shared/Loaded';
import { Page } from '../shared/Page';
import { Section } from '../shared/Section';
import { Time } from '../shared/Time';
import { inWords } from '../shared/words';
import { Outcome } from './Outcome';
import { PaymentContext, PaymentDetails } from './PaymentDetails';
import { Reasons } from './Reasons';
import { RelatedActivity } from './RelatedActivity';

export function TransactionPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useRead('get', '/api/v1/transactions/{id}', { params: { path: { id } } });
  const known = query.data?.data;
  return (
    <Page
      title={known ? formatMoney(known.amount, known.currency) : 'Transaction'}
      description={known && `Transaction ${known.externalId}`}
    >
      <Loaded query={query}>
        {({ data: transaction }) => (
          <>
            <FlowSection transaction={transaction} />
            <Flex gap="md" direction={{ base: 'column', md: 'row' }}>
              <Stack flex={5} miw={0}>
                <Reasons transaction={transaction}>
                  <HitsSection
                    matches={matchesOfPayment(transaction)}
                    gaps={transaction.coverageGaps}
                  />
                </Reasons>
                <NarrativeSection key={transaction.id} id={transaction.id} />
                <Lifecycle transaction={transaction} />
                <PaymentContext transaction={transaction} />
              </Stack>
              <Stack flex={3} miw={0}>
                <Outcome transaction={transaction} />
                <PaymentDetails transaction={transaction} />
              </Stack>
            </Flex>
            <RelatedActivity key={transaction.id} id={transaction.id} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Lifecycle({ transaction }: { transaction: Schemas['TransactionDetail'] }): ReactNode {
  return (
    <Section title="Lifecycle">
      <DataTable
        label="Messages"
        rows={transaction.lifecycle}
        columns={[
          { title: 'Status', cell: (entry) => inWords(entry.lifecycleStatus ?? 'Not given') },
          { title: 'Time', cell: (entry) => <Time value={entry.timestamp} /> },
          { title: 'Received', cell: (entry) => <Time value={entry.receivedAt} /> },
          {
            title: 'Amount',
            align: 'right',
            cell: (entry) => formatMoney(entry.amount, transaction.currency),
          },
        ]}
      />
    </Section>
  );
}
