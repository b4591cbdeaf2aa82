import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { isClosed } from '../alerts/alert';
import { CloseDialog } from '../alerts/CloseDialog';
import { ReopenButton } from '../alerts/ReopenButton';
import { ActionButton } from '../shared/ActionButton';
import { type Case, changeCase } from './case';

export function CaseMoves({ file }: { file: Case }): ReactNode {
  // The case as it stood when the dialog opened: only what the analyst saw may be settled.
  const [closing, setClosing] = useState<Case>();
  const may = (status: Case['status']): boolean => file.allowedStatuses.includes(status);
  const move = (status: Case['status'], label: string): ReactNode =>
    may(status) && <ActionButton label={label} action={() => changeCase(file, { status })} />;
  return (
    <>
      {move('OPEN', 'Put back as open')}
      {move('INVESTIGATING', file.status === 'ESCALATED' ? 'De-escalate' : 'Investigate')}
      {move('ESCALATED', 'Escalate')}
      {may('RESOLVED') && (
        <Button size="xs" onClick={() => setClosing(file)}>
          Close case
        </Button>
      )}
      {may('REOPENED') && (
        <ReopenButton
          subject="the case"
          action={(reopenReason) => changeCase(file, { status: 'REOPENED', reopenReason })}
        />
      )}
      {closing && (
        <CloseDialog
          intent="close"
          scope="case"
          alerts={closing.alerts.filter((alert) => !isClosed(alert))}
          heldCount={closing.heldPayments}
          onSubmit={(outcome) =>
            changeCase(file, { ...outcome, expectedLinkedAlerts: closing.linkedAlerts })
          }
          onClose={() => setClosing(undefined)}
        />
      )}
    </>
  );
}
