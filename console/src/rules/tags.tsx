import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Tag, type Tone } from '../shared/Tag';
import { inWords } from '../shared/words';
import type { Rule } from './rule';

const TONES: Partial<Record<string, Tone>> = {
  ACTIVE: 'good',
  APPROVED: 'good',
  COMPLETED: 'good',
  SHADOW: 'warn',
  PENDING: 'warn',
  RUNNING: 'warn',
  REJECTED: 'bad',
  FAILED: 'bad',
};

/** For a rule, a request or a backtest. */
export function StatusTag({ status }: { status: string }): ReactNode {
  return <Tag tone={TONES[status]}>{inWords(status)}</Tag>;
}

export function RuleTags({ rule }: { rule: Rule }): ReactNode {
  return (
    <Group gap={4}>
      <StatusTag status={rule.status} />
      {rule.pendingApprovalId && <Tag hollow>Awaits approval</Tag>}
    </Group>
  );
}
