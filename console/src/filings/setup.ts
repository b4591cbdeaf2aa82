import type { UseQueryResult } from '@tanstack/react-query';
import { type Schemas, useRead } from '../api/client';

export type Setup = Schemas['FilingSetup'];

export interface Choice {
  value: string;
  label: string;
}

/** Every field reads this, so one that appears must not fetch the code lists again. */
const STALE_MS = 5 * 60_000;

export function useSetup(): UseQueryResult<{ data: Setup }, unknown> {
  return useRead('get', '/api/v1/regulatory-filings/settings', undefined, { staleTime: STALE_MS });
}

/** Undefined unless a schema is uploaded and has that list. */
export function useCodeChoices(list: string | undefined): Choice[] | undefined {
  const lists = useSetup().data?.data.schema?.codeLists;
  const codes = list === undefined ? undefined : lists?.[list];
  return codes?.map(({ code, label }) => ({
    value: code,
    label: label && label !== code ? `${code} · ${label}` : code,
  }));
}
