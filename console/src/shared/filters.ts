import { useSearchParams } from 'react-router';

export interface Filters {
  values: Partial<Record<string, string>>;
  page: number;
  isFiltered: boolean;
  set: (name: string, value: string) => void;
  setPage: (page: number) => void;
  clear: () => void;
}

/** A list's filters and page, kept in the URL so that a view can be shared or reloaded. */
export function useFilters(): Filters {
  const [params, setParams] = useSearchParams();
  const { page, ...values } = Object.fromEntries(params);
  const set = (name: string, value: string): void => {
    // The address, since `params` lags behind a change made a moment ago.
    const next = new URLSearchParams(location.search);
    next.delete('page');
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: name !== 'page' });
  };
  return {
    values,
    page: Math.max(1, Math.trunc(Number(page)) || 1),
    isFiltered: Object.keys(values).length > 0,
    set,
    setPage: (next) => set('page', String(next)),
    clear: () => setParams({}),
  };
}
