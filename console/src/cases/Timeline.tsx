import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '../shared/Section';
import { Time } from '../shared/Time';
import { nameOf } from '../shared/words';
import type { Case } from './case';

export function Timeline({ events }: { events: Case['events'] }): ReactNode {
  return (
    <Section title="Timeline" description="Newest first.">
      <Stack
        gap="xs"
        mah={480}
        role="group"
        aria-label="Events"
        tabIndex={0}
        style={{ overflowY: 'auto' }}
      >
        {[...events].reverse().map(({ summary, actor, createdAt }, index) => (
          <div key={index} className="thread wraps">
            <Text>{summary}</Text>
            <Text size="xs" c="dimmed">
              {actor ? nameOf(actor) : 'Maigadi'} · <Time value={createdAt} />
            </Text>
          </div>
        ))}
      </Stack>
    </Section>
  );
}
