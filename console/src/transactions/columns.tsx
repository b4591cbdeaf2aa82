import { Group, Text } from '@mantine/core';
import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/client';
import type { Column } from '../shared/DataTable';
import { formatMoney } from '../shared/format';
import { PageLink } from '../shared/PageLink';
import { Time } from '../shared/Time';
import { inWords } from '../shared/words';
import { DecisionTag } from './DecisionTag';

type Transaction = Schemas['TransactionItem'];

const IMPORTED = (
  <FileUp size={13} role="img" aria-label="Imported" color="var(--mantine-color-dimmed)">
    <title>Imported from a file</title>
  </FileUp>
);

function partyName(party: Transaction['receiver']): ReactNode {
  const name = party?.name ?? party?.accountNumber ?? '–';
  return (
    <Text truncate maw={180} title={name}>
      {name}
    </Text>
  );
}

export const TRANSACTION_COLUMNS: Column<Transaction>[] = [
  {
    title: 'Transaction',
    cell: ({ id, externalId, importId }) => (
      <Group gap={6} wrap="nowrap">
        <PageLink to={`/transactions/${id}`} display="block" truncate maw={160} title={externalId}>
          {externalId}
        </PageLink>
        {importId && IMPORTED}
      </Group>
    ),
  },
  { title: 'Time', cell: (row) => <Time value={row.timestamp} /> },
  { title: 'Sender', cell: (row) => partyName(row.sender) },
  { title: 'Receiver', cell: (row) => partyName(row.receiver) },
  { title: 'Channel', cell: (row) => inWords(row.channel) },
  { title: 'Amount', align: 'right', cell: (row) => formatMoney(row.amount, row.currency) },
  { title: 'Score', align: 'right', cell: (row) => row.riskScore.toFixed(1) },
  { title: 'Decision', cell: (row) => <DecisionTag decision={row.finalDecision} /> },
];
