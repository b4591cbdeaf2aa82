import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { CopyBlock } from '../../shared/CopyBlock';
import { Section } from '../../shared/Section';

export function LoadCommands(): ReactNode {
  return (
    <Section
      title="Load the lists"
      description="Whoever operates this server runs one of these on it. No restart is needed."
    >
      <Stack gap="xs" maw={520}>
        <Text>To download the official lists:</Text>
        <CopyBlock label="Update command" text="maigadi lists update" />
        <Text>To load a file that you already have:</Text>
        <CopyBlock label="Import command" text="maigadi lists import FILE" />
      </Stack>
    </Section>
  );
}
