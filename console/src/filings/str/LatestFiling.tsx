import type { ReactNode } from 'react';
import { Notice } from '../../shared/Notice';
import { PageLink } from '../../shared/PageLink';
import { type Filing, isFiled } from '../filing';

export function LatestFiling({
  filing,
  hasChanged,
}: {
  filing: Filing;
  hasChanged: boolean;
}): ReactNode {
  const { id, reference, version, status } = filing;
  return (
    <Notice tone={isFiled(filing) && !hasChanged ? 'good' : 'warn'}>
      <PageLink to={`/filings/${id}`} c="inherit" underline="always">
        {reference}, version {version}
      </PageLink>{' '}
      is {status.toLowerCase()}. {adviceOn(filing, hasChanged)}
    </Notice>
  );
}

function adviceOn(filing: Filing, hasChanged: boolean): string {
  if (filing.status === 'REJECTED') {
    const note = filing.statusNote ? ` The note says: ${filing.statusNote}` : '';
    return `Mend it here, then generate a new version.${note}`;
  }
  if (!hasChanged) return 'Nothing has changed since.';
  return isFiled(filing)
    ? 'The report has changed since. A follow-up gets a reference of its own.'
    : 'The report has changed since. Generate it again before you submit it.';
}
