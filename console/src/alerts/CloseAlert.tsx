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

export function CloseAlertButtons({ alert }: { alert: Alert }): ReactNode {
  const mayClose = useMayClose()(alert);
  const mayRelease = useMayRelease()(alert);
  // The alert as it was when asked, so that the question stays put if a colleague decides first.
  const [asked, setAsked] = useState<{ alert: Alert; intent: Intent }>();
  const ask = (intent: Intent) => () => setAsked({ alert, intent });
  return (
    <>
      {mayRelease && (
        <Button size="xs" onClick={ask('release')}>
          Release payment
        </Button>
      )}
      {mayClose && isHeld(alert) && (
        <Button size="xs" color="red.9" onClick={ask('stop')}>
          Stop payment
        </Button>
      )}
      {mayClose && !isHeld(alert) && (
        <Button size="xs" variant="default" onClick={ask('close')}>
          Close alert
        </Button>
      )}
      {asked && <CloseAlertDialog {...asked} onClose={() => setAsked(undefined)} />}
    </>
  );
}
