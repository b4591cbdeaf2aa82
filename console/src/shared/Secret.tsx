import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { CopyBlock } from './CopyBlock';
import { Notice } from './Notice';

export function Secret({
  name,
  value,
}: {
  name: string;
  value: string | null | undefined;
}): ReactNode {
  if (!value) return null;
  return (
    <Stack gap="xs">
      <Notice tone="warn">Copy this {name} now. It is not shown again.</Notice>
      <CopyBlock label={`New ${name}`} text={value} />
    </Stack>
  );
}
