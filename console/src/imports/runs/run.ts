import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { type Schemas, useRead } from '../../api/client';

export type Run = Schemas['RunResponse'];

const POLL_MS = 1_000;

export function isUnfinished({ completedAt }: Run): boolean {
  return completedAt === null;
}

export function nameOfRun({ fileName }: Run): string {
  return fileName || 'Unnamed file';
}

/** Read again and again while one of them runs. */
export function useRuns(page: number): UseQueryResult<Schemas['RunPage'], unknown> {
  return useRead(
    'get',
    '/api/v1/transactions/imports',
    { params: { query: { page, pageSize: 10 } } },
    {
      placeholderData: keepPreviousData,
      refetchInterval: ({ state }) => (state.data?.data.some(isUnfinished) ? POLL_MS : false),
    },
  );
}

/** Read again and again until it ends. */
export function useRun(id: string): UseQueryResult<Schemas['OneRunResponse'], unknown> {
  return useRead(
    'get',
    '/api/v1/transactions/imports/{id}',
    { params: { path: { id } } },
    {
      refetchInterval: ({ state }) =>
        state.data && isUnfinished(state.data.data) ? POLL_MS : false,
    },
  );
}
