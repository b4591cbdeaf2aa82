import type { UseQueryResult } from '@tanstack/react-query';
import { type Schemas, useRead } from '../../api/client';

export type OpenDeadline = Schemas['OpenDeadline'];

const REFRESH_MS = 60_000;

export function useDeadlines(): UseQueryResult<{ data: OpenDeadline[] }, unknown> {
  return useRead('get', '/api/v1/regulatory-filings/deadlines', undefined, {
    refetchInterval: REFRESH_MS,
  });
}

export function pageOf({ filingId, caseId, kind }: OpenDeadline): string {
  if (filingId) return `/filings/${filingId}`;
  return caseId ? `/cases/${caseId}/str` : `/filings/reportable?kind=${kind}&reported=false`;
}
