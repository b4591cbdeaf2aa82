import type { ReactNode } from 'react';
import { useIsLead } from '../../api/me';
import { Notice } from '../../shared/Notice';
import type { Verification } from './verification';

export function VerificationNotices({ verification }: { verification: Verification }): ReactNode {
  const { environment, status, onListChange, hasSanctionsHit } = verification;
  const isLead = useIsLead();
  return (
    <>
      {environment === 'sandbox' && (
        <Notice tone="warn">
          Sandbox: registry answers are simulated, and monitoring ignores this verification.
        </Notice>
      )}
      {onListChange && (
        <Notice tone="warn">
          This was opened by a list hit that came after the subject was verified.
        </Notice>
      )}
      {status === 'in_review' && hasSanctionsHit && !isLead && (
        <Notice tone="warn">Only an admin or a risk lead may approve over a sanctions hit.</Notice>
      )}
    </>
  );
}
