import { useEffect, useState } from 'react';
import type { Alert } from './alert';
import { linkIdOf } from './AlertLink';

interface Cursor {
  current: Alert | undefined;
  move: (step: number) => void;
}

interface Place {
  id?: string;
  index: number;
}

const TOP: Place = { index: 0 };
let placeOnReturn = TOP;

/** Where the keyboard will be when the queue is next shown. */
export function leaveCursorAt(place: Place): void {
  placeOnReturn = place;
}

/** The alert that the keyboard is on. */
export function useCursor(alerts: Alert[]): Cursor {
  // Held by id, so that an arriving alert never slides under a key that is about to be pressed.
  const [cursor, setCursor] = useState(placeOnReturn);
  useEffect(() => leaveCursorAt(TOP), []);
  const current = alerts.find(({ id }) => id === cursor.id);

  function move(step: number): void {
    const wanted = current ? alerts.indexOf(current) + step : cursor.index;
    const index = Math.max(0, Math.min(wanted, alerts.length - 1));
    const alert = alerts[index];
    if (!alert) return;
    setCursor({ id: alert.id, index });
    const link = document.getElementById(linkIdOf(alert));
    link?.focus({ preventScroll: true });
    link?.scrollIntoView({ block: 'nearest' });
  }

  return { current, move };
}
