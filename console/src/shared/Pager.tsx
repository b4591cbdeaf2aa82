import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatNumber } from './format';

interface Props {
  of: { page: number; pageSize: number; total: number };
  onChange: (page: number) => void;
}

export function Pager({ of: { page, pageSize, total }, onChange }: Props): ReactNode {
  if (total === 0) return null;
  const lastPage = Math.ceil(total / pageSize);
  return (
    <Group gap="xs">
      <Text c="dimmed" flex={1} role="status">
        {formatNumber(total)} in all · page {formatNumber(page)} of {formatNumber(lastPage)}
      </Text>
      <Button
        variant="default"
        size="xs"
        disabled={page <= 1}
        onClick={() => onChange(Math.min(page - 1, lastPage))}
      >
        Previous
      </Button>
      <Button
        variant="default"
        size="xs"
        disabled={page >= lastPage}
        onClick={() => onChange(page + 1)}
      >
        Next
      </Button>
    </Group>
  );
}
