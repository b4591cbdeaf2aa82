import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/client';
import { Notice } from '../shared/Notice';

export type CoverageGap = Schemas['CoverageGap'];

const LISTS: Record<CoverageGap['check'], string> = {
  sanctions: 'sanctions',
  pep: 'PEPs',
  wallet: 'wallets',
};

/** The checks that have no list now. */
export function CoverageGaps({ gaps }: { gaps: CoverageGap[] }): ReactNode {
  if (gaps.length === 0) return null;
  return (
    <Notice tone="warn">
      {gaps.map(({ check, reason }) => (
        <div key={check}>{reason}</div>
      ))}
    </Notice>
  );
}

/** The checks that had no list when a payment was decided. One may have been loaded since. */
export function PastCoverageGaps({ gaps }: { gaps: CoverageGap[] }): ReactNode {
  if (gaps.length === 0) return null;
  return (
    <Text size="xs" c="dimmed">
      Not checked, as no list was loaded at the time:{' '}
      {gaps.map(({ check }) => LISTS[check]).join(', ')}.
    </Text>
  );
}
