import type { ReactNode } from 'react';
import { useIsLead } from '../api/me';
import { Notice } from '../shared/Notice';
import { type Alert, describePayment, isChallenged, isHeld, useMayClose } from './alert';
import { describeSanctionsRule } from './closing';

/** What an alert waits for, and who may settle it. */
export function AlertNotices({ alert }: { alert: Alert }): ReactNode {
  const isLead = useIsLead();
  const mayClose = useMayClose()(alert);
  return (
    <>
      {isHeld(alert) && (
        <Notice tone="warn">
          {describePayment(alert)} is held until {describeDecider(alert)}.
        </Notice>
      )}
      {isChallenged(alert) && (
        <Notice tone="warn">
          The payment waits for its customer. The alert can be closed once the challenge ends.
        </Notice>
      )}
      {mayClose && !isLead && alert.hasSanctionsHit && (
        <Notice tone="warn">{describeSanctionsRule(isLead)}</Notice>
      )}
    </>
  );
}

function describeDecider(alert: Alert): string {
  if (alert.status === 'ESCALATED') return 'an admin or a risk lead releases or stops it';
  if (alert.hasSanctionsHit) return 'it is released or stopped';
  return 'an analyst releases or stops it';
}
