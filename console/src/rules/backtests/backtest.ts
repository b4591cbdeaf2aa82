import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { api, change, refreshOnConflict, type Schemas, useRead } from '../../api/client';

export type Backtest = Schemas['BacktestResponse'];

/** A custom rule or a built-in control. */
export interface Tested {
  kind: 'rule' | 'control';
  id: string;
}

const POLL_MS = 1_000;
const PATHS = {
  rule: '/api/v1/rules/{id}/backtests',
  control: '/api/v1/rules/catalog/{id}/backtests',
} as const;

export function isUnfinished({ finishedAt }: Backtest): boolean {
  return finishedAt === null;
}

/** Read again and again while one of them runs. */
export function useBacktests(
  { kind, id }: Tested,
  page: number,
): UseQueryResult<Schemas['BacktestPage'], unknown> {
  return useRead(
    'get',
    PATHS[kind],
    { params: { path: { id }, query: { page, pageSize: 5 } } },
    {
      placeholderData: keepPreviousData,
      refetchInterval: ({ state }) => (state.data?.data.some(isUnfinished) ? POLL_MS : false),
    },
  );
}

export function startBacktest(
  { kind, id }: Tested,
  body: Schemas['RuleBacktestRequest'],
): Promise<unknown> {
  return change(api.POST(PATHS[kind], { params: { path: { id } }, body }));
}

export function cancelBacktest({ kind, id }: Tested, backtestId: string): Promise<unknown> {
  const path = `${PATHS[kind]}/{backtestId}/cancel` as const;
  return change(api.POST(path, { params: { path: { id, backtestId } } })).catch(refreshOnConflict);
}
