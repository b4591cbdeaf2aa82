import { ApiError, type FieldError, refuseIfAny } from '../platform/http/api-error.js';
import type { ControlOverrideRequest } from './catalog.requests.js';
import type { Control } from './controls/control.js';
import { isWeaker, parameterProblem } from './controls/parameters.js';

/** Refuses figures that the control cannot take, and any weakening of a mandatory one. */
export function checkOverride(control: Control, change: ControlOverrideRequest): void {
  refuseIfAny(parameterErrors(control, change.parameters ?? {}));
  const remedy = control.tier === 'mandatory' && findWeakening(control, change);
  if (remedy)
    throw ApiError.conflict('mandatory_control', `${control.name} is mandatory: ${remedy}.`);
}

function parameterErrors({ parameters }: Control, values: Record<string, unknown>): FieldError[] {
  const known = Object.keys(parameters).join(', ') || 'none';
  return Object.entries(values).flatMap(([name, value]) => {
    const parameter = Object.hasOwn(parameters, name) ? parameters[name] : undefined;
    const message = parameter
      ? parameterProblem(parameter, value)
      : `is not a parameter of this control, which has ${known}`;
    return message ? [{ path: `parameters.${name}`, message }] : [];
  });
}

function findWeakening(control: Control, change: ControlOverrideRequest): string | undefined {
  if (change.enabled === false || (change.severity ?? 100) < control.severity) {
    return `keep it enabled, at a severity of ${control.severity} or more`;
  }
  for (const [name, parameter] of Object.entries(control.parameters)) {
    if (!isWeaker(parameter, change.parameters?.[name] ?? parameter.default)) continue;
    return `keep ${name} at ${parameter.default} or ${parameter.stricter}`;
  }
  return undefined;
}
