import { Paper, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/client';
import { formatNumber } from '../shared/format';
import { Notice } from '../shared/Notice';

interface Props {
  counts: Schemas['Validation'] | Schemas['RunResponse'];
  validLabel: string;
}

export function RowCounts({ counts, validLabel }: Props): ReactNode {
  const { totalRows, validRows, invalidRows, duplicateRows, conflictingRows, skippedRows } = counts;
  return (
    <>
      <SimpleGrid cols={{ base: 2, md: 5 }} spacing="sm">
        <Count label="Rows" value={totalRows} />
        <Count label={validLabel} value={validRows} />
        <Count label="Invalid" value={invalidRows} color="var(--bad)" />
        <Count label="Duplicate" value={duplicateRows} color="var(--warn)" />
        <Count label="Other lines skipped" value={skippedRows} />
      </SimpleGrid>
      {conflictingRows > 0 && (
        <Notice tone="warn">
          For {formatNumber(conflictingRows)} of the duplicates, the stored payment has another
          amount or party. That usually means that two sources share IDs.
        </Notice>
      )}
    </>
  );
}

function Count({
  label,
  value,
  color,
}: {
  label: string;
  value: number;
  color?: string;
}): ReactNode {
  return (
    <Paper withBorder px="md" py="sm" role="group" aria-label={label}>
      <Text size="xs" c="dimmed">
        {label}
      </Text>
      <Text size="xl" fw={600} c={value > 0 ? color : undefined} className="figures">
        {formatNumber(value)}
      </Text>
    </Paper>
  );
}
