import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { PRIORITY_TONES } from '../alerts/tags';
import { type Schemas, useRead } from '../api/client';
import { useMemberChoices } from '../api/member-choices';
import { DataTable } from '../shared/DataTable';
import { ChoiceFilter, FilterBar } from '../shared/FilterBar';
import { FilterChips } from '../shared/FilterChips';
import { useFilters } from '../shared/filters';
import { useDayRange } from '../shared/format';
import { Loaded } from '../shared/Loaded';
import { Page } from '../shared/Page';
import { Pager } from '../shared/Pager';
import { choicesOf } from '../shared/words';
import { paymentFilterOf } from '../transactions/choices';
import { CASE_COLUMNS } from './columns';

type Case = Schemas['CaseSummary'];

const STATES = ['open', 'overdue', 'closed'] as const;
const STATUSES: Case['status'][] = [
  'OPEN',
  'INVESTIGATING',
  'ESCALATED',
  'REOPENED',
  'RESOLVED',
  'FALSE_POSITIVE',
];
const LINKED = ['from', 'to', 'breachedFrom', 'breachedTo', 'direction', 'channel', 'ruleFamily'];

export function CasesPage(): ReactNode {
  const filters = useFilters();
  const { state, status, priority, assignee, breachedFrom, breachedTo } = filters.values;
  const breached = useDayRange({ from: breachedFrom, to: breachedTo });
  const query = {
    state: state as (typeof STATES)[number] | undefined,
    status: status as Case['status'] | undefined,
    priority: priority as Case['priority'] | undefined,
    ...(assignee === 'nobody' ? { assigned: 'false' as const } : { assignedToId: assignee }),
    breachedFrom: breached.from,
    breachedTo: breached.to,
    ...paymentFilterOf(filters),
    ...useDayRange(filters.values),
    page: filters.page,
  };
  const cases = useRead(
    'get',
    '/api/v1/cases',
    { params: { query } },
    { placeholderData: keepPreviousData },
  );
  return (
    <Page title="Cases" description="A case gathers one customer’s alerts. Newest first.">
      <FilterBar filters={filters} days={false}>
        <ChoiceFilter filters={filters} name="state" label="Show" choices={choicesOf(STATES)} />
        <ChoiceFilter
          filters={filters}
          name="status"
          label="Status"
          choices={choicesOf(STATUSES)}
        />
        <ChoiceFilter
          filters={filters}
          name="priority"
          label="Priority"
          choices={choicesOf(Object.keys(PRIORITY_TONES))}
        />
        <ChoiceFilter
          filters={filters}
          name="assignee"
          label="Assignee"
          choices={[{ value: 'nobody', label: 'Nobody' }, ...useMemberChoices('assign')]}
        />
      </FilterBar>
      <FilterChips filters={filters} names={LINKED} />
      <Loaded query={cases}>
        {(page) => (
          <>
            <DataTable
              label="Cases"
              rows={page.data}
              columns={CASE_COLUMNS}
              empty={
                filters.isFiltered || page.total > 0
                  ? 'No cases match.'
                  : 'No cases yet. Open one from an alert.'
              }
            />
            <Pager of={page} onChange={filters.setPage} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
