import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api, bodyOf, type Schemas } from '../api/client';
import type { Filters } from '../shared/filters';

export const OVERVIEW_PATH = '/api/v1/reports/overview';

export type Overview = Schemas['OverviewResponse'];
export type Summary = Overview['summary'];

type Params = Partial<Record<string, string>>;

/** Where the rows behind a figure are listed. */
export interface Links {
  transactions: (params?: Params) => string;
  alerts: (params?: Params) => string;
  cases: (params?: Params) => string;
  breaches: string;
  /** The backlog has no period. */
  backlog: (list: 'alerts' | 'cases', state: 'open' | 'overdue', assignee?: string) => string;
}

export interface SectionProps {
  report: Overview;
  links: Links;
}

/** The report's parameters among those of the page's address. */
export function queryOf({ values }: Filters): Params {
  const { days, startDate, endDate, direction, channel, ruleFamily } = values;
  return { days, startDate, endDate, direction, channel, ruleFamily };
}

/** The links are kept with their figures, so the two agree while other filters load. */
export function useOverview(query: Params): UseQueryResult<SectionProps, unknown> {
  return useQuery({
    queryKey: ['get', OVERVIEW_PATH, query],
    placeholderData: keepPreviousData,
    staleTime: 0,
    queryFn: async () => {
      const report = await bodyOf(api.GET(OVERVIEW_PATH, { params: { query } }));
      return { report, links: linksOf(report.summary, query) };
    },
  });
}

function linksOf({ startDate: from, endDate: to }: Summary, query: Params): Links {
  const { direction, channel, ruleFamily } = query;
  const list = (path: string, params: Params): string =>
    addressOf(path, { direction, channel, ruleFamily, ...params });
  return {
    transactions: (params) => list('/transactions', { from, to, ...params }),
    alerts: (params) => list('/alerts', { from, to, show: 'all', ...params }),
    cases: (params) => list('/cases', { from, to, ...params }),
    breaches: list('/cases', { breachedFrom: from, breachedTo: to }),
    backlog: (kind, state, assignee) =>
      list(`/${kind}`, { state, assignee, show: kind === 'alerts' ? 'all' : undefined }),
  };
}

export function addressOf(path: string, params: Params): string {
  const given = Object.entries(params).filter((entry): entry is [string, string] => !!entry[1]);
  return `${path}?${new URLSearchParams(given)}`;
}
