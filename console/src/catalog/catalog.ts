import type { UseQueryResult } from '@tanstack/react-query';
import { type Schemas, useRead } from '../api/client';
import { inWords } from '../shared/words';

export type Control = Schemas['ControlResponse'];
export type Tier = Control['tier'];
export type Performance = Schemas['RulePerformance'];

/** Also the order in which they are shown. */
export const TIER_MEANINGS: Record<Tier, string> = {
  mandatory: 'Always on. It can be made stricter, but never weaker than its defaults.',
  recommended: 'Suits most organizations. It can be tuned or turned off.',
  optional: 'Depends on your business. It can be tuned or turned off.',
};

export const TIERS = Object.keys(TIER_MEANINGS) as Tier[];

export function useCatalog(): UseQueryResult<Schemas['CatalogResponse'], unknown> {
  return useRead('get', '/api/v1/rules/catalog');
}

/** Over the last 30 days. */
export function usePerformance(): UseQueryResult<Schemas['PerformanceResponse'], unknown> {
  return useRead('get', '/api/v1/rules/performance');
}

export function controlsOf({ data }: Schemas['CatalogResponse']): Control[] {
  return TIERS.flatMap((tier) => data[tier]);
}

export function isTuned({
  severity,
  defaultSeverity,
  parameters,
  parameterSpecs,
}: Control): boolean {
  const isChanged = parameterSpecs.some((spec) => parameters[spec.name] !== spec.default);
  return isChanged || severity !== defaultSeverity;
}

/** Whether every word of a search is somewhere in the control's entry. */
export function matches({ id, name, description, family }: Control, search: string): boolean {
  const text = `${id} ${name} ${description} ${inWords(family)}`.toLowerCase();
  const words = search.toLowerCase().split(/\s+/);
  return words.every((word) => text.includes(word));
}
