import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { controlsOf, useCatalog } from '../catalog/catalog';
import { ChoiceFilter, DayFilter, FilterBar } from '../shared/FilterBar';
import type { Filters } from '../shared/filters';
import { choicesOf } from '../shared/words';
import { CHANNELS, DIRECTIONS } from '../transactions/choices';
import type { Summary } from './report';

const CUSTOM = 'custom';
const LENGTHS = ['1', '7', '90', '365'];
/** Alerts of these families come from no control in the catalog. */
const OTHER_FAMILIES = ['custom', 'coverage'];

export function ReportFilters({
  filters,
  shown,
}: {
  filters: Filters;
  shown?: Summary;
}): ReactNode {
  const { days, startDate, endDate } = filters.values;
  const hasDates = Boolean(startDate ?? endDate);
  const lengths = [...new Set([...LENGTHS, ...(days ? [days] : [])])];
  const periods = [
    ...lengths.map((value) => ({ value, label: value === '1' ? 'Today' : `Last ${value} days` })),
    { value: CUSTOM, label: 'Between dates' },
  ];
  const setPeriod = usePeriodSetter(shown);
  const period = { ...filters, values: { days: hasDates ? CUSTOM : days }, set: setPeriod };
  return (
    <FilterBar filters={filters} days={false}>
      <ChoiceFilter
        filters={period}
        name="days"
        label="Period"
        unset="Last 30 days"
        choices={periods}
      />
      {hasDates && <DayFilter filters={filters} name="startDate" label="From" />}
      {hasDates && <DayFilter filters={filters} name="endDate" label="To" />}
      <ChoiceFilter
        filters={filters}
        name="direction"
        label="Direction"
        choices={choicesOf(DIRECTIONS)}
      />
      <ChoiceFilter
        filters={filters}
        name="channel"
        label="Channel"
        choices={choicesOf(CHANNELS)}
      />
      <ChoiceFilter
        filters={filters}
        name="ruleFamily"
        label="Rule family"
        choices={choicesOf(useFamilies())}
      />
    </FilterBar>
  );
}

/** A length and dates replace each other. The dates start as those that are on the screen. */
function usePeriodSetter(shown: Summary | undefined): Filters['set'] {
  const [, setParams] = useSearchParams();
  return (_name, value) => {
    const next = new URLSearchParams(location.search);
    const period =
      value === CUSTOM ? { startDate: shown?.startDate, endDate: shown?.endDate } : { days: value };
    for (const name of ['days', 'startDate', 'endDate']) next.delete(name);
    for (const [name, text] of Object.entries(period)) if (text) next.set(name, text);
    setParams(next, { replace: true });
  };
}

function useFamilies(): string[] {
  const catalog = useCatalog().data;
  const families = catalog ? controlsOf(catalog).map(({ family }) => family) : [];
  return [...new Set([...families, ...OTHER_FAMILIES])].sort();
}
