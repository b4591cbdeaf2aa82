import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useEffect } from 'react';
import { useNavigate } from 'react-router';
import { PageLink } from '../shared/PageLink';
import { leaveCursorAt } from './cursor';
import type { QueueVisit } from './queue-visit';
import { type TriageKey, TriageKeys } from './TriageKeys';

interface Props {
  id: string;
  visit: QueueVisit;
  /** The keys that act on this alert. */
  keys: TriageKey[];
}

/** The way from an alert to its neighbours in the queue, and back. */
export function QueueSteps({ id, visit, keys }: Props): ReactNode {
  const navigate = useNavigate();
  const index = visit.ids.indexOf(id);
  const queue = `/alerts${visit.search}`;
  useEffect(() => leaveCursorAt({ id, index }), [id, index]);

  // A step replaces the address, so that the browser's Back still leads to the queue.
  function step(by: number): void {
    const next = visit.ids[index + by];
    if (next) void navigate(`/alerts/${next}`, { state: { visit }, replace: true });
  }

  return (
    <Group justify="space-between" gap="xs">
      <TriageKeys
        keys={[
          { key: 'j', label: 'Next', run: () => step(1) },
          { key: 'k', label: 'Previous', run: () => step(-1) },
          { key: 'u', label: 'Queue', run: () => void navigate(queue) },
          ...keys,
        ]}
      />
      <Group gap="xs">
        <PageLink to={queue}>Back to the queue</PageLink>
        <Text c="dimmed">
          {index + 1} of {visit.ids.length}
        </Text>
        <Button size="xs" variant="default" disabled={index === 0} onClick={() => step(-1)}>
          Previous alert
        </Button>
        <Button
          size="xs"
          variant="default"
          disabled={index === visit.ids.length - 1}
          onClick={() => step(1)}
        >
          Next alert
        </Button>
      </Group>
    </Group>
  );
}
