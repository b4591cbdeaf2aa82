import { Group, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  id?: string;
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Section({ id, title, description, actions, children }: Props): ReactNode {
  return (
    <Paper id={id} component="section" aria-label={title} withBorder p="md" miw={0}>
      <Stack gap="sm">
        <Group justify="space-between" align="start">
          <Stack gap={2} flex="1 1 14rem">
            <Title order={2}>{title}</Title>
            {description && <Text c="dimmed">{description}</Text>}
          </Stack>
          {actions && <Group gap="xs">{actions}</Group>}
        </Group>
        {children}
      </Stack>
    </Paper>
  );
}
