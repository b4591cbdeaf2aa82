import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { SlaClock } from '../../alerts/SlaClock';
import type { Schemas } from '../../api/client';
import { Time } from '../../shared/Time';

interface Props {
  deadline: Schemas['Deadline'] | null;
  withTime?: boolean;
}

export function Countdown({ deadline, withTime }: Props): ReactNode {
  if (!deadline) return '–';
  return (
    <span>
      <SlaClock dueAt={deadline.dueAt} isSoon={deadline.state !== 'on_time'} />
      {withTime && (
        <Text span c="dimmed" ml="xs">
          Due <Time value={deadline.dueAt} />
        </Text>
      )}
    </span>
  );
}
