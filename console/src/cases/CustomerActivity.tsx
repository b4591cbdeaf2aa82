import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { isAboutCustomer } from '../alerts/alert';
import { DataTable } from '../shared/DataTable';
import { formatMoney } from '../shared/format';
import { usePages } from '../shared/pages';
import { Section } from '../shared/Section';
import { TRANSACTION_COLUMNS } from '../transactions/columns';
import type { Case } from './case';

export function CustomerActivity({ file }: { file: Case }): ReactNode {
  const [payments, paymentsPager] = usePages(file.activity);
  const [parties, partiesPager] = usePages(file.counterparties);
  return (
    <>
      <Section
        title="Customer’s activity"
        description={
          isAboutCustomer(file.alert)
            ? 'Their account, around their latest payment when the list changed.'
            : 'Their account, around the payment with the highest score.'
        }
      >
        <DataTable label="Payments" rows={payments} columns={TRANSACTION_COLUMNS} />
        {paymentsPager}
      </Section>
      <Section
        title="Counterparties"
        description="In that activity, whatever the decision. The largest first."
      >
        <DataTable
          label="Parties"
          rows={parties}
          columns={[
            { title: 'Name', cell: ({ name }) => <Text className="wraps">{name}</Text> },
            { title: 'Account', cell: ({ account }) => account },
            { title: 'Payments', align: 'right', cell: (party) => party.payments },
            {
              title: 'Sent to them',
              align: 'right',
              cell: ({ sent }) => formatMoney(sent, file.currency),
            },
            {
              title: 'Received from them',
              align: 'right',
              cell: ({ received }) => formatMoney(received, file.currency),
            },
          ]}
        />
        {partiesPager}
      </Section>
    </>
  );
}
