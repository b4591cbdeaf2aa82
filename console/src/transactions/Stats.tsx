import { Paper, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useRead } from '../api/client';
import { formatMoney, formatNumber } from '../shared/format';
import { Loaded } from '../shared/Loaded';

export function Stats(): ReactNode {
  return (
    <Loaded query={useRead('get', '/api/v1/transactions/stats')}>
      {(stats) => (
        <SimpleGrid cols={{ base: 2, md: 4 }} spacing="sm">
          <Stat label="Transactions" value={formatNumber(stats.totalTransactions)} />
          <Stat
            label="Flagged"
            value={formatNumber(stats.flaggedTransactions)}
            note={stats.flagRate}
          />
          <Stat label="Blocked" value={formatNumber(stats.blockedTransactions)} />
          <Stat
            label="Value blocked"
            value={formatMoney(stats.fraudPrevented, stats.currency)}
            note={stats.blockedWithoutRate > 0 && `and ${stats.blockedWithoutRate} with no rate`}
          />
        </SimpleGrid>
      )}
    </Loaded>
  );
}

function Stat({
  label,
  value,
  note,
}: {
  label: string;
  value: string;
  note?: ReactNode;
}): ReactNode {
  return (
    <Paper withBorder px="md" py="sm">
      <Text size="xs" c="dimmed">
        {label}, last 30 days
      </Text>
      <Text size="xl" fw={600} className="figures wraps">
        {value}{' '}
        <Text span c="dimmed" fw={400}>
          {note}
        </Text>
      </Text>
    </Paper>
  );
}
