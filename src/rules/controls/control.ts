import type { Check, Test } from '../engine/ruleset.js';

export const TIERS = ['mandatory', 'recommended', 'optional'] as const;

/** An override cannot turn off or weaken a mandatory control. */
export type Tier = (typeof TIERS)[number];

/** A built-in check, as its catalog entry. Raise `version` whenever what it fires on changes. */
export interface Control extends Omit<Check, 'description' | 'test'> {
  tier: Tier;
  purpose: string;
  parameters: Readonly<Record<string, number>>;
  test: Test;
}
