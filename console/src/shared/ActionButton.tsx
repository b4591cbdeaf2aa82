import { Button, Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { messageOf } from '../api/api-error';
import { Notice } from './Notice';

export function ActionButton({
  label,
  action,
}: {
  label: string;
  action: () => Promise<unknown>;
}): ReactNode {
  const { mutate, isPending, error } = useMutation({ mutationFn: action });
  return (
    <Stack gap="xs" align="start">
      <Button variant="default" size="xs" loading={isPending} onClick={() => mutate()}>
        {label}
      </Button>
      {error && <Notice tone="bad">{messageOf(error)}</Notice>}
    </Stack>
  );
}
