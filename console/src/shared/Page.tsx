import { Group, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  narrow?: boolean;
  children: ReactNode;
}

export function Page({ title, description, actions, narrow, children }: Props): ReactNode {
  return (
    <Stack maw={narrow ? 800 : 1400} mx="auto">
      <title>{`${title} · Maigadi`}</title>
      <Group justify="space-between">
        <div className="wraps">
          <Title>{title}</Title>
          {description && <Text c="dimmed">{description}</Text>}
        </div>
        <Group gap="xs">{actions}</Group>
      </Group>
      {children}
    </Stack>
  );
}
