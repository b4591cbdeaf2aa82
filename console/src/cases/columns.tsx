import { Text } from '@mantine/core';
import { SlaClock } from '../alerts/SlaClock';
import { PriorityTag, StatusTag } from '../alerts/tags';
import type { Schemas } from '../api/client';
import type { Column } from '../shared/DataTable';
import { formatMoney } from '../shared/format';
import { PageLink } from '../shared/PageLink';
import { Tag } from '../shared/Tag';
import { nameOf } from '../shared/words';

export const CASE_COLUMNS: Column<Schemas['CaseSummary']>[] = [
  {
    title: 'Case',
    cell: ({ id, caseReference }) => (
      <PageLink to={`/cases/${id}`} textWrap="nowrap">
        {caseReference}
      </PageLink>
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
