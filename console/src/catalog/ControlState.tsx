import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Tag } from '../shared/Tag';
import { type Control, isTuned } from './catalog';

export function ControlState({ control }: { control: Control }): ReactNode {
  return (
    <Group gap={4} wrap="nowrap">
      {control.enabled ? <Tag tone="good">On</Tag> : <Tag>Off</Tag>}
      {isTuned(control) && <Tag tone="warn">Tuned</Tag>}
    </Group>
  );
}
