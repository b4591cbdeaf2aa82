import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api, change, refreshOnConflict } from '../api/client';
import { type Alert, isHeld, useMayClose, useMayRelease } from './alert';
import { CloseDialog } from './CloseDialog';
import type { Intent } from './closing';

export function CloseAlertDialog({
  alert,
  intent,
  onClose,
}: {
  alert: Alert;
  intent: Intent;
  onClose: () => void;
}): ReactNode {
  const params = { path: { id: alert.id } };
  return (
    <CloseDialog
      intent={intent}
      scope="alert"
      alerts={[alert]}
      onSubmit={(body) =>
        change(api.PATCH('/api/v1/alerts/{id}', { params, body })).catch(refreshOnConflict)
      }
      onClose={onClose}
    />
  );
}

const LOOKS = {
  release: { label: 'Release payment' },
  stop: { label: 'Stop payment', color: 'red.9' },
  close: { label: 'Close alert', variant: 'default' },
};

interface AlertClosing {
  /** What this member may do with the alert now. */
  intents: Intent[];
  ask: (intent: Intent) => void;
  dialog: ReactNode;
}

export function useAlertClosing(alert: Alert | undefined): AlertClosing {
  const mayClose = useMayClose();
  const mayRelease = useMayRelease();
  // The alert as it was when asked, so that the question stays put if a colleague decides first.
  const [asked, setAsked] = useState<{ alert: Alert; intent: Intent }>();
  const intents: Intent[] = [];
  if (alert && mayRelease(alert)) intents.push('release');
  if (alert && mayClose(alert)) intents.push(isHeld(alert) ? 'stop' : 'close');
  return {
    intents,
    ask: (intent) => setAsked(alert && { alert, intent }),
    dialog: asked && <CloseAlertDialog {...asked} onClose={() => setAsked(undefined)} />,
  };
}

export function CloseAlertButtons({ alert }: { alert: Alert }): ReactNode {
  return <ClosingButtons {...useAlertClosing(alert)} />;
}

export function ClosingButtons({ intents, ask, dialog }: AlertClosing): ReactNode {
  return (
    <>
      {intents.map((intent) => {
        const { label, ...look } = LOOKS[intent];
        return (
          <Button key={intent} size="xs" {...look} onClick={() => ask(intent)}>
            {label}
          </Button>
        );
      })}
      {dialog}
    </>
  );
}
