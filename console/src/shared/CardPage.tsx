import { Box, Group, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  description?: ReactNode;
  footer?: ReactNode;
  width?: number;
  children: ReactNode;
}

/** A page outside the console's frame. */
export function CardPage({ title, description, footer, width = 400, children }: Props): ReactNode {
  return (
    <Box component="main" className="surface" mih="100vh" px="md" py="9vh">
      <title>{`${title} · Maigadi`}</title>
      <Stack maw={width} mx="auto" gap="lg">
        <Group gap="xs" justify="center">
          <img src="/logo.svg" alt="" width={28} height={28} />
          <Text size="lg" fw={600}>
            Maigadi
          </Text>
        </Group>
        <Paper withBorder p="xl" radius="md">
          <Stack>
            <Stack gap={4} className="wraps">
              <Title>{title}</Title>
              {description && <Text c="dimmed">{description}</Text>}
            </Stack>
            {children}
          </Stack>
        </Paper>
        <Group justify="center" gap="lg">
          {footer}
        </Group>
      </Stack>
    </Box>
  );
}
