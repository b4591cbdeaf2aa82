import { Paper, Text } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useRead } from '../../api/client';
import { useOrganization } from '../../api/organization';
import type { Column } from '../../shared/DataTable';
import { ChoiceFilter, FilterBar } from '../../shared/FilterBar';
import { useFilters } from '../../shared/filters';
import { Notice } from '../../shared/Notice';
import { Page } from '../../shared/Page';
import { PagedTable } from '../../shared/PagedTable';
import { PageLink } from '../../shared/PageLink';
import { Time } from '../../shared/Time';
import { choicesOf, nameOf } from '../../shared/words';
import { StatusTag } from '../tags';
import { type Approval, describeRequest } from './approval';

const STATUSES = ['PENDING', 'APPROVED', 'REJECTED', 'WITHDRAWN'] as const;

const COLUMNS: Column<Approval>[] = [
  { title: 'Rule', cell: (approval) => <RuleName approval={approval} /> },
  { title: 'Change', cell: describeRequest },
  { title: 'Asked by', cell: (one) => <span className="wraps">{nameOf(one.requestedBy)}</span> },
  { title: 'Asked', cell: ({ requestedAt }) => <Time value={requestedAt} /> },
  { title: 'Status', cell: ({ status }) => <StatusTag status={status} /> },
  {
    title: 'Answered by',
    cell: ({ closedBy, reason }) => (
      <div className="wraps">
        {closedBy ? nameOf(closedBy) : '–'}
        <Text size="xs" c="dimmed">
          {reason}
        </Text>
      </div>
    ),
  },
];

export function ApprovalsPage(): ReactNode {
  const filters = useFilters();
  const status = STATUSES.find((one) => one === filters.values.status);
  const query = useRead(
    'get',
    '/api/v1/rules/approvals',
    { params: { query: { status, page: filters.page } } },
    { placeholderData: keepPreviousData },
  );
  return (
    <Page title="Approvals" description="Open a rule to see its request in full, and answer it.">
      {useOrganization().data?.requireRuleApproval === false && (
        <Notice tone="warn">Changes need no approval. An admin can require it in Settings.</Notice>
      )}
      <FilterBar filters={filters} days={false}>
        <ChoiceFilter
          filters={filters}
          name="status"
          label="Status"
          choices={choicesOf(STATUSES)}
        />
      </FilterBar>
      <Paper withBorder px="xs">
        <PagedTable
          label="Requests"
          query={query}
          columns={COLUMNS}
          empty="There are no requests."
          onPage={filters.setPage}
        />
      </Paper>
    </Page>
  );
}

function RuleName({ approval }: { approval: Approval }): ReactNode {
  const { ruleId, kind, status, definition } = approval;
  const name = <span className="wraps">{definition.name}</span>;
  const isDeleted = kind === 'DELETE' && status === 'APPROVED';
  return isDeleted ? name : <PageLink to={`/rules/${ruleId}`}>{name}</PageLink>;
}
