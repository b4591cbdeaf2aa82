import { Group, Kbd, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import type { ReactNode } from 'react';

export interface TriageKey {
  key: string;
  label: string;
  run: () => void;
}

// A checkbox takes no letters, so the keys go on working after a click on one.
const TAKES_KEYS = 'input:not([type=checkbox]), select, textarea, [role=menu]';

/** Listens for the keys, and lists them. */
export function TriageKeys({ keys }: { keys: TriageKey[] }): ReactNode {
  useWindowEvent('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector('[role=dialog]') || document.activeElement?.closest(TAKES_KEYS))
      return;
    const pressed = keys.find(({ key }) => key === event.key);
    if (!pressed) return;
    event.preventDefault();
    pressed.run();
  });
  return (
    <Group gap="md" role="group" aria-label="Keys" visibleFrom="sm" mih={30}>
      {keys.map(({ key, label }) => (
        <Text key={key} size="xs" c="dimmed">
          <Kbd size="xs">{key}</Kbd> {label}
        </Text>
      ))}
    </Group>
  );
}
