import type { Check } from '../engine/ruleset.js';
import type { Parameter } from './parameters.js';

export const TIERS = ['mandatory', 'recommended', 'optional'] as const;

/** An override cannot turn off or weaken a mandatory control. */
export type Tier = (typeof TIERS)[number];

/** A built-in check, as its catalog entry. Raise `version` whenever what it fires on changes. */
export interface Control<Name extends string = string> extends Omit<
  Check,
  'description' | 'needs' | 'mayFire' | 'test'
> {
  tier: Tier;
  purpose: string;
  parameters: Readonly<Record<Name, Parameter>>;
  /** Runs once for each ruleset version. */
  compile(values: Readonly<Record<Name, number>>): Pick<Check, 'needs' | 'test'>;
}

/** Lets `compile` know the names of its parameters. */
export function control<Name extends string>(entry: Control<Name>): Control {
  return entry;
}
