import { Box } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCan } from '../../api/me';
import { Notice } from '../../shared/Notice';
import { PageLink } from '../../shared/PageLink';
import { countOf } from '../../shared/words';
import { type OpenDeadline, useDeadlines } from './deadlines';

/** Shown on every page while a deadline is near or past, to the roles that may know of filings. */
export function DeadlineBanner(): ReactNode {
  return useCan('GET /api/v1/regulatory-filings/deadlines') && <Banner />;
}

function Banner(): ReactNode {
  const deadlines = useDeadlines().data?.data ?? [];
  const count = (state: OpenDeadline['state']): number =>
    deadlines.filter((one) => one.state === state).length;
  const overdue = count('overdue');
  const soon = count('due_soon');
  if (overdue + soon === 0) return null;
  return (
    <Box component="section" aria-label="Filing deadlines" maw={1400} mx="auto" mb="md">
      <Notice tone={overdue > 0 ? 'bad' : 'warn'}>
        {sentence(overdue, 'overdue')}
        {sentence(soon, 'due soon')}
        <PageLink to="/filings" c="inherit" underline="always">
          See the deadlines
        </PageLink>
      </Notice>
    </Box>
  );
}

function sentence(count: number, state: string): string {
  if (count === 0) return '';
  return `${countOf(count, 'filing')} ${count === 1 ? 'is' : 'are'} ${state}. `;
}
