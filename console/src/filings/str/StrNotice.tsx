import type { ReactNode } from 'react';
import { useRead } from '../../api/client';
import { useCan } from '../../api/me';
import { Notice } from '../../shared/Notice';
import { PageLink } from '../../shared/PageLink';
import { Countdown } from '../deadlines/Countdown';
import { useDeadlines } from '../deadlines/deadlines';
import { isFiled } from '../filing';

interface Props {
  caseId: string;
}

/** Where a case's STR stands, for the roles that may know of filings. */
export function StrNotice({ caseId }: Props): ReactNode {
  return useCan('GET /api/v1/regulatory-filings') && <Standing caseId={caseId} />;
}

function Standing({ caseId }: Props): ReactNode {
  const filings = useRead('get', '/api/v1/regulatory-filings', { params: { query: { caseId } } });
  const deadline = useDeadlines().data?.data.find((one) => one.caseId === caseId);
  if (!filings.data) return null;
  const [latest] = filings.data.data;
  if (!latest && !deadline) return null;
  return (
    <Notice tone={latest && isFiled(latest) ? 'good' : 'warn'}>
      {latest ? (
        <>
          <PageLink to={`/filings/${latest.id}`} c="inherit" underline="always">
            {latest.reference}
          </PageLink>{' '}
          is {latest.status.toLowerCase()}.
        </>
      ) : (
        'An STR is in draft, and is still to be generated.'
      )}{' '}
      {deadline && <Countdown deadline={deadline} withTime />}
    </Notice>
  );
}
