import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useAlertPage } from '../alerts/alert-page';
import { QUEUE_COLUMNS } from '../alerts/columns';
import { type Schemas, useRead } from '../api/client';
import { CASE_COLUMNS } from '../cases/columns';
import { type Column, DataTable } from '../shared/DataTable';
import { PagedTable } from '../shared/PagedTable';
import { usePages } from '../shared/pages';
import { Section } from '../shared/Section';
import { Time } from '../shared/Time';
import { TRANSACTION_COLUMNS } from '../transactions/columns';
import { ROWS_PER_SECTION } from './customer';

type Account = Schemas['CustomerAccount'];

interface Props {
  customerId: string;
}

const KEEP_PAGE = { placeholderData: keepPreviousData };

const ACCOUNT_COLUMNS: Column<Account>[] = [
  { title: 'Name', cell: ({ name }) => <bdi className="wraps">{name}</bdi> },
  { title: 'Account', cell: ({ accountNumber }) => <span className="wraps">{accountNumber}</span> },
  { title: 'Bank', cell: ({ bankName, bankCode }) => bankName ?? bankCode ?? '–' },
  { title: 'Last used', cell: ({ lastUsedAt }) => <Time value={lastUsedAt} /> },
];

export function Accounts({ accounts }: { accounts: Account[] }): ReactNode {
  const [rows, pager] = usePages(accounts);
  return (
    <Section title="Accounts" description="Those used in their latest 200 payments.">
      <DataTable label="Accounts" rows={rows} columns={ACCOUNT_COLUMNS} empty="No accounts." />
      {pager}
    </Section>
  );
}

export function Payments({ customerId }: Props): ReactNode {
  const [page, setPage] = useState(1);
  const query = { customerId, page, pageSize: ROWS_PER_SECTION };
  const payments = useRead('get', '/api/v1/transactions', { params: { query } }, KEEP_PAGE);
  return (
    <Section title="Payments">
      <PagedTable
        label="Payments"
        query={payments}
        columns={TRANSACTION_COLUMNS}
        empty="No payments."
        onPage={setPage}
      />
    </Section>
  );
}

export function Alerts({ customerId }: Props): ReactNode {
  const [page, setPage] = useState(1);
  const alerts = useAlertPage({ customerId, page, pageSize: ROWS_PER_SECTION });
  return (
    <Section title="Alerts">
      <PagedTable
        label="Alerts"
        query={alerts}
        columns={withoutCustomer(QUEUE_COLUMNS)}
        empty="No alerts."
        onPage={setPage}
      />
    </Section>
  );
}

export function Cases({ customerId }: Props): ReactNode {
  const [page, setPage] = useState(1);
  const query = { customerId, page, pageSize: ROWS_PER_SECTION };
  const cases = useRead('get', '/api/v1/cases', { params: { query } }, KEEP_PAGE);
  return (
    <Section title="Cases">
      <PagedTable
        label="Cases"
        query={cases}
        columns={withoutCustomer(CASE_COLUMNS)}
        empty="No cases."
        onPage={setPage}
      />
    </Section>
  );
}

function withoutCustomer<Row>(columns: Column<Row>[]): Column<Row>[] {
  return columns.filter(({ title }) => title !== 'Customer');
}
