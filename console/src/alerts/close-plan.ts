import { countOf } from '../shared/words';
import { type Alert, hasNameHit, isHeld } from './alert';
import { type Closing, overridesSanctions, type Scope } from './closing';

export interface Target {
  scope: Scope;
  /** The open alerts that are to be closed. */
  alerts: Alert[];
  /** Where `alerts` may not list every held payment. */
  heldCount?: number;
}

/** What a choice in the dialog would do. */
export interface ClosePlan {
  /** Such as "3 alerts". */
  subject: string;
  held: Alert[];
  heldCount: number;
  /** Selected alerts that stay open, because of a sanctions hit. */
  leftOut: Alert[];
  needsReason: boolean;
  clearsNames: boolean;
}

export function planClosing(target: Target, choice: Partial<Closing>): ClosePlan {
  const { scope, alerts } = target;
  const overridden = alerts.filter((alert) => overridesSanctions(alert, choice));
  const leftOut = scope === 'selection' ? overridden : [];
  const closed = alerts.filter((alert) => !leftOut.includes(alert));
  const held = closed.filter(isHeld);
  return {
    subject: scope === 'selection' ? countOf(closed.length, 'alert') : `the ${scope}`,
    held,
    heldCount: target.heldCount ?? held.length,
    leftOut,
    needsReason: overridden.length > leftOut.length,
    clearsNames: choice.status === 'FALSE_POSITIVE' && closed.some(hasNameHit),
  };
}
