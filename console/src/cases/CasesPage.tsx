import { Anchor, Text } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useMemberChoices } from '../alerts/assignees';
import { SlaClock } from '../alerts/SlaClock';
import { PRIORITY_TONES, PriorityTag, StatusTag } from '../alerts/tags';
import { type Schemas, useRead } from '../api/client';
import { type Column, DataTable } from '../shared/DataTable';
import { ChoiceFilter, FilterBar } from '../shared/FilterBar';
import { useFilters } from '../shared/filters';
import { formatMoney } from '../shared/format';
import { Loaded } from '../shared/Loaded';
import { Page } from '../shared/Page';
import { Pager } from '../shared/Pager';
import { Tag } from '../shared/Tag';
import { choicesOf, nameOf } from '../shared/words';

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

const COLUMNS: Column<Case>[] = [
  {
    title: 'Case',
    cell: ({ id, caseReference }) => (
      <Anchor component={Link} to={`/cases/${id}`} textWrap="nowrap">
        {caseReference}
      </Anchor>
    ),
  },
  {
    title: 'Customer',
    cell: (row) => (
      <Text truncate maw={200} title={row.title}>
        {row.primaryCustomer}
      </Text>
    ),
  },
  { title: 'Alerts', align: 'right', cell: (row) => row.linkedAlerts },
  {
    title: 'Flagged',
    align: 'right',
    cell: (row) => formatMoney(row.totalFlaggedValue, row.currency),
  },
  {
    title: 'Payments',
    cell: (row) => (row.heldPayments > 0 ? <Tag tone="warn">{row.heldPayments} held</Tag> : '–'),
  },
  { title: 'Status', cell: ({ status }) => <StatusTag status={status} /> },
  { title: 'Priority', cell: ({ priority }) => <PriorityTag priority={priority} /> },
  { title: 'Assignee', cell: ({ assignee }) => (assignee ? nameOf(assignee) : '–') },
  { title: 'SLA', cell: ({ dueAt }) => <SlaClock dueAt={dueAt} /> },
];

export function CasesPage(): ReactNode {
  const filters = useFilters();
  const { state, status, priority, assignee } = filters.values;
  const query = {
    state: state as (typeof STATES)[number] | undefined,
    status: status as Case['status'] | undefined,
    priority: priority as Case['priority'] | undefined,
    assignedToId: assignee,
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
          choices={useMemberChoices('assign')}
        />
      </FilterBar>
      <Loaded query={cases}>
        {(page) => (
          <>
            <DataTable
              label="Cases"
              rows={page.data}
              columns={COLUMNS}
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
