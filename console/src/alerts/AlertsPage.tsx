import type { ReactNode } from 'react';
import { useMemberChoices } from '../api/member-choices';
import { ChoiceFilter, FilterBar, SearchFilter } from '../shared/FilterBar';
import { FilterChips } from '../shared/FilterChips';
import { useFilters } from '../shared/filters';
import { useDayRange } from '../shared/format';
import { Loaded } from '../shared/Loaded';
import { Page } from '../shared/Page';
import { Pager } from '../shared/Pager';
import { Tag } from '../shared/Tag';
import { choicesOf } from '../shared/words';
import { paymentFilterOf } from '../transactions/choices';
import type { Alert } from './alert';
import { ALERTS_PATH, useAlertPage } from './alert-page';
import { useLiveAlerts } from './live-alerts';
import { Queue } from './Queue';

const PAGE_SIZE = 50;
const VIEWS = [
  { value: 'held', label: 'Held payments' },
  ...choicesOf(['ESCALATED', 'RESOLVED', 'FALSE_POSITIVE', 'all']),
];
const LINKED = ['from', 'to', 'state', 'control', 'direction', 'channel', 'ruleFamily'];

export function AlertsPage(): ReactNode {
  const filters = useFilters();
  const isLive = useLiveAlerts(ALERTS_PATH);
  const assignees = [{ value: 'nobody', label: 'Nobody' }, ...useMemberChoices('assign')];
  const { search, show = 'OPEN', assignee, state, control } = filters.values;
  const query = {
    search,
    status: show === 'held' || show === 'all' ? undefined : (show as Alert['status']),
    held: show === 'held' ? ('true' as const) : undefined,
    ...(assignee === 'nobody' ? { assigned: 'false' as const } : { assignedToId: assignee }),
    state: state as 'open' | 'overdue' | 'closed' | undefined,
    control,
    ...paymentFilterOf(filters),
    ...useDayRange(filters.values),
    page: filters.page,
    pageSize: PAGE_SIZE,
  };
  const alerts = useAlertPage(query);
  return (
    <Page
      title="Alerts"
      description="Newest first. A held payment waits until someone releases or stops it."
      actions={<Tag tone={isLive ? 'good' : 'warn'}>{isLive ? 'Live' : 'Connecting'}</Tag>}
    >
      <FilterBar filters={filters} days={false}>
        <SearchFilter filters={filters} name="search" label="Search" hint="ID, name or account" />
        <ChoiceFilter filters={filters} name="show" label="Show" unset="Open" choices={VIEWS} />
        <ChoiceFilter filters={filters} name="assignee" label="Assignee" choices={assignees} />
      </FilterBar>
      <FilterChips filters={filters} names={LINKED} />
      <Loaded query={alerts}>
        {({ data, total }) => (
          <>
            <Queue
              alerts={data}
              empty={filters.isFiltered || total > 0 ? 'No alerts match.' : 'No open alerts.'}
            />
            <Pager of={{ ...query, total }} onChange={filters.setPage} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
