import { useState } from 'react';
import type { Alert } from './alert';
import { linkIdOf } from './columns';

interface Cursor {
  current: Alert | undefined;
  move: (step: number) => void;
}

/** The alert that the keyboard is on. */
export function useCursor(alerts: Alert[]): Cursor {
  // Held by id, so that an arriving alert never slides under a key that is about to be pressed.
  const [cursor, setCursor] = useState<{ id?: string; index: number }>({ index: 0 });
  const current = alerts.find(({ id }) => id === cursor.id);

  function move(step: number): void {
    const wanted = current ? alerts.indexOf(current) + step : cursor.index;
    const index = Math.max(0, Math.min(wanted, alerts.length - 1));
    const alert = alerts[index];
    if (!alert) return;
    setCursor({ id: alert.id, index });
    document.getElementById(linkIdOf(alert))?.focus();
  }

  return { current, move };
}
