import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { isHeld } from '../alerts/alert';
import { CloseDialog } from '../alerts/CloseDialog';
import { ReopenButton } from '../alerts/ReopenButton';
import { ActionButton } from '../shared/ActionButton';
import { type Case, changeCase } from './case';

export function CaseMoves({ file }: { file: Case }): ReactNode {
  const [isClosing, setIsClosing] = useState(false);
  const may = (status: Case['status']): boolean => file.allowedStatuses.includes(status);
  const move = (status: Case['status'], label: string): ReactNode =>
    may(status) && <ActionButton label={label} action={() => changeCase(file, { status })} />;
  return (
    <>
      {move('OPEN', 'Put back as open')}
      {move('INVESTIGATING', file.status === 'ESCALATED' ? 'De-escalate' : 'Investigate')}
      {move('ESCALATED', 'Escalate')}
      {may('RESOLVED') && (
        <Button size="xs" onClick={() => setIsClosing(true)}>
          Close case
        </Button>
      )}
      {may('REOPENED') && (
        <ReopenButton
          subject="the case"
          action={(reopenReason) => changeCase(file, { status: 'REOPENED', reopenReason })}
        />
      )}
      {isClosing && (
        <CloseDialog
          intent="close"
          subject="the case"
          held={file.alerts.filter(isHeld)}
          heldCount={file.heldPayments}
          onSubmit={(closing) => changeCase(file, closing)}
          onClose={() => setIsClosing(false)}
        />
      )}
    </>
  );
}
