import type { UseQueryResult } from '@tanstack/react-query';
import { type Schemas, useRead } from '../../api/client';

export type Lists = Schemas['ListsResponse'];
export type Load = Schemas['ListLoadResponse'];

/** Lists are loaded from the command line, so nothing in the console announces a change. */
export const POLLING = { refetchInterval: 30_000 };

const OWN_LIST = 'own';

export function useLists(): UseQueryResult<Lists, unknown> {
  return useRead('get', '/api/v1/screening/lists', {}, POLLING);
}

/** Names a list by its key. */
export function useListTitle(): (key: string) => string {
  const lists = useLists().data?.data ?? [];
  return (key) => {
    if (key === OWN_LIST) return 'Own list';
    return lists.find((list) => list.key === key)?.title ?? key;
  };
}
