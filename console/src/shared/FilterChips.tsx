import { Button, Group } from '@mantine/core';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Filters } from './filters';
import { inWords } from './words';

/** Shows the filters that come with a link and have no input of their own. */
export function FilterChips({ filters, names }: { filters: Filters; names: string[] }): ReactNode {
  const chips = names.flatMap((name) => {
    const value = filters.values[name];
    return value ? { name, text: `${inWords(name)}: ${wordsFor(value)}` } : [];
  });
  if (chips.length === 0) return null;
  return (
    <Group gap="xs">
      {chips.map(({ name, text }) => (
        <Button
          key={name}
          variant="default"
          size="compact-xs"
          radius="xl"
          aria-label={`Remove ${text}`}
          rightSection={<X size={12} aria-hidden />}
          onClick={() => filters.set(name, '')}
        >
          {text}
        </Button>
      ))}
    </Group>
  );
}

/** Days and ids stay as they are. */
function wordsFor(value: string): string {
  if (value === 'true' || value === 'false') return value === 'true' ? 'Yes' : 'No';
  return value.includes('-') ? value : inWords(value);
}
