import { Group, Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatNumber } from '../../shared/format';
import { Tag, type Tone } from '../../shared/Tag';
import type { Run } from './run';

const STATUSES: Record<Run['status'], [label: string, tone?: Tone]> = {
  PENDING: ['Waiting'],
  VALIDATING: ['Checking rows'],
  PROCESSING: ['Importing'],
  COMPLETED: ['Completed', 'good'],
  FAILED: ['Failed', 'bad'],
  CANCELED: ['Canceled', 'warn'],
};

export function RunStatus({ run }: { run: Run }): ReactNode {
  const [label, tone] = STATUSES[run.status];
  return <Tag tone={tone}>{label}</Tag>;
}

export function RunProgress({ run }: { run: Run }): ReactNode {
  const { processedRows, totalRows, status } = run;
  // The total is 0 until the rows have been counted.
  const percent = status === 'COMPLETED' ? 100 : (100 * processedRows) / Math.max(totalRows, 1);
  return (
    <Group gap="sm" wrap="nowrap" flex={1}>
      <Progress
        flex={1}
        miw={80}
        value={Math.floor(percent)}
        color={status === 'FAILED' || status === 'CANCELED' ? 'gray.6' : undefined}
        aria-label="Progress"
      />
      <Text c="dimmed" miw={130} className="figures">
        {totalRows > 0 && `${formatNumber(processedRows)} of ${formatNumber(totalRows)} rows`}
      </Text>
    </Group>
  );
}
