import type { Check } from '../engine/ruleset.js';
import type { Control } from './control.js';
import { parameterProblem } from './parameters.js';

export interface Override {
  controlId: string;
  enabled: boolean | null;
  severity: number | null;
  parameters: unknown;
}

export interface EffectiveControl {
  control: Control;
  enabled: boolean;
  severity: number;
  parameters: Record<string, number>;
}

export function applyOverrides(control: Control, overrides: readonly Override[]): EffectiveControl {
  const override = overrides.find(({ controlId }) => controlId === control.id);
  const chosen = (override?.parameters ?? {}) as Record<string, number | undefined>;
  const values = Object.entries(control.parameters).map(([name, parameter]): [string, number] => {
    const value = chosen[name] ?? parameter.default;
    // A later version of the control may take a narrower range than the one that was stored.
    return [name, parameterProblem(parameter, value) ? parameter.default : value];
  });
  return {
    control,
    enabled: override?.enabled ?? true,
    severity: override?.severity ?? control.severity,
    parameters: Object.fromEntries(values),
  };
}

export function compileControl({ control, severity, parameters }: EffectiveControl): Check {
  const { id, version, name, family, action, binding, needsRate, needsRateFor } = control;
  const { needs, test } = control.compile(parameters);
  return {
    id,
    version,
    name,
    family,
    severity,
    action,
    binding,
    needsRate,
    needsRateFor,
    needs,
    test,
  };
}
