import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { paths } from '../../generated/schema';
import { api } from '../api/client';
import type { Alert } from './alert';

export const ALERTS_PATH = '/api/v1/alerts';

type Criteria = paths[typeof ALERTS_PATH]['get']['parameters']['query'];

interface Paging {
  page: number;
  pageSize: number;
}

interface AlertPage extends Paging {
  data: Alert[];
  total: number;
}

/** The total is in a header, which `useRead` does not give. */
export function useAlertPage(query: Criteria & Paging): UseQueryResult<AlertPage, unknown> {
  return useQuery({
    queryKey: ['get', ALERTS_PATH, query],
    placeholderData: keepPreviousData,
    staleTime: 0,
    queryFn: async () => {
      const { data = [], response } = await api.GET(ALERTS_PATH, { params: { query } });
      const total = Number(response.headers.get('X-Total-Count'));
      return { data, total, page: query.page, pageSize: query.pageSize };
    },
  });
}
