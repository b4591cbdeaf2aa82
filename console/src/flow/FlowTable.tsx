import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/client';
import { DataTable } from '../shared/DataTable';
import { formatMoney } from '../shared/format';
import { PageLink } from '../shared/PageLink';
import { Tag } from '../shared/Tag';
import { Time } from '../shared/Time';
import { DecisionTag } from '../transactions/DecisionTag';
import { accountPath, type Flow, type Payment } from './flow';

interface Props {
  flow: Flow;
  hits: Schemas['TriggeredRule'][];
}

export function FlowTable({ flow, hits }: Props): ReactNode {
  const accountLink = (id: string): ReactNode => {
    const account = flow.accounts.find((one) => one.id === id);
    if (!account) return id;
    return (
      <div className="wraps">
        <PageLink to={accountPath(account)}>{account.name}</PageLink>
        <Text size="xs" c="dimmed">
          {account.accountNumber}
        </Text>
      </div>
    );
  };
  const paymentLink = ({ id, externalId }: Payment): ReactNode => (
    <Group gap="xs" wrap="nowrap">
      <PageLink to={`/transactions/${id}`} truncate maw={160}>
        {externalId}
      </PageLink>
      {id === flow.transactionId && <Tag>This payment</Tag>}
    </Group>
  );
  const patternsOf = ({ ruleIds }: Payment): string =>
    hits.flatMap(({ ruleId, name }) => (ruleIds.includes(ruleId) ? [name] : [])).join(', ');
  return (
    <DataTable
      label="Payments in the flow"
      rows={flow.payments}
      columns={[
        { title: 'Transaction', cell: paymentLink },
        { title: 'Time', cell: (payment) => <Time value={payment.timestamp} /> },
        { title: 'From', cell: (payment) => accountLink(payment.from) },
        { title: 'To', cell: (payment) => accountLink(payment.to) },
        { title: 'Amount', align: 'right', cell: (row) => formatMoney(row.amount, row.currency) },
        { title: 'Decision', cell: (payment) => <DecisionTag decision={payment.finalDecision} /> },
        { title: 'Part of', cell: patternsOf },
      ]}
    />
  );
}
