import { Box } from '@mantine/core';
import type { ReactNode } from 'react';
import { Notice } from '../../shared/Notice';
import { PageLink } from '../../shared/PageLink';
import { type Lists, useLists } from './lists';

/** Shown on every page while screening does less than people would assume. */
export function ListsBanner(): ReactNode {
  const lists = useLists().data;
  const warnings = lists ? warningsOf(lists) : [];
  if (warnings.length === 0) return null;
  return (
    <Box component="section" aria-label="List warning" maw={1400} mx="auto" mb="md">
      <Notice tone="warn">
        {warnings.join(' ')}{' '}
        <PageLink to="/screening/lists" c="inherit" underline="always">
          See the lists
        </PageLink>
      </Notice>
    </Box>
  );
}

function warningsOf({ data, coverageGaps }: Lists): string[] {
  const missing = coverageGaps.filter(({ check }) => check === 'sanctions');
  const warnings = missing.map(({ reason }) => reason);
  const stale = data.filter((list) => list.stale).map(({ title }) => title);
  if (stale.length > 0) {
    const subject = stale.length === 1 ? 'A list is' : `${stale.length} lists are`;
    warnings.push(`${subject} stale, so recent listings may be missed: ${stale.join(', ')}.`);
  }
  return warnings;
}
