import type { Check } from '../engine/ruleset.js';
import type { Control } from './control.js';
import { credentialChangeDrain } from './credential-change-drain.js';
import { highRiskCustomer, listedCustomer, rejectedCustomer } from './customer-standing.js';
import { failedLoginsDrain } from './failed-logins-drain.js';
import { highValue } from './high-value.js';
import { newDevice } from './new-device.js';
import { SCREENING_CONTROLS } from './screening.js';
import { structuring } from './structuring.js';
import { unusualAmount } from './unusual-amount.js';
import { velocity } from './velocity.js';

export const CONTROLS: readonly Control[] = [
  highValue,
  velocity,
  structuring,
  newDevice,
  unusualAmount,
  credentialChangeDrain,
  failedLoginsDrain,
  listedCustomer,
  rejectedCustomer,
  highRiskCustomer,
  ...SCREENING_CONTROLS,
];

export interface Override {
  controlId: string;
  enabled: boolean | null;
  severity: number | null;
}

export interface EffectiveControl {
  control: Control;
  enabled: boolean;
  severity: number;
}

export function applyOverrides(control: Control, overrides: readonly Override[]): EffectiveControl {
  const override = overrides.find(({ controlId }) => controlId === control.id);
  return {
    control,
    enabled: override?.enabled ?? true,
    severity: override?.severity ?? control.severity,
  };
}

export function enabledControls(overrides: readonly Override[]): Check[] {
  return CONTROLS.map((control) => applyOverrides(control, overrides))
    .filter(({ enabled }) => enabled)
    .map(compileControl);
}

export function compileControl({ control, severity }: EffectiveControl): Check {
  return { ...control, severity };
}
