import type { ReactNode } from 'react';
import { useCan } from '../api/me';
import { PageLink } from '../shared/PageLink';

/** Plain text for a role that cannot see imports. */
export function ImportLink({ id, children }: { id: string; children: string }): ReactNode {
  if (!useCan('GET /api/v1/transactions/imports/{id}')) return children;
  return (
    <PageLink to={`/imports/${encodeURIComponent(id)}`} underline="always">
      {children}
    </PageLink>
  );
}
