import { Anchor, Text } from '@mantine/core';
import { Link } from 'react-router';
import type { Column } from '../shared/DataTable';
import { nameOf } from '../shared/words';
import { type Alert, amountOf } from './alert';
import { SlaClock } from './SlaClock';
import { FateTag, PriorityTag, StatusTag } from './tags';

export function linkIdOf({ id }: Alert): string {
  return `alert-${id}`;
}

export const ALERT_COLUMNS: Column<Alert>[] = [
  {
    title: 'Alert',
    cell: (alert) => {
      const reason = alert.triggeredRules.map(({ name }) => name).join(', ') || alert.narrative;
      return (
        <>
          <Anchor
            id={linkIdOf(alert)}
            component={Link}
            to={`/alerts/${alert.id}`}
            display="block"
            w="fit-content"
            style={{ outlineOffset: 0 }}
            truncate
            maw={190}
          >
            {alert.payment.externalId}
          </Anchor>
          <Text size="xs" c="dimmed" truncate maw={190} title={reason}>
            {reason}
          </Text>
        </>
      );
    },
  },
  {
    title: 'Parties',
    cell: ({ payment }) => (
      <>
        <Text truncate maw={170}>
          {payment.senderName}
        </Text>
        <Text size="xs" c="dimmed" truncate maw={170}>
          to {payment.receiverName}
        </Text>
      </>
    ),
  },
  { title: 'Amount', align: 'right', cell: amountOf },
  { title: 'Payment', cell: (alert) => <FateTag of={alert} /> },
  { title: 'Status', cell: ({ status }) => <StatusTag status={status} /> },
];

export const QUEUE_COLUMNS: Column<Alert>[] = [
  ...ALERT_COLUMNS,
  { title: 'Priority', cell: ({ priority }) => <PriorityTag priority={priority} /> },
  {
    title: 'Assignee',
    cell: ({ assignedTo }) => (
      <Text truncate maw={110}>
        {assignedTo ? nameOf(assignedTo) : '–'}
      </Text>
    ),
  },
  {
    title: 'SLA',
    cell: ({ caseId, dueAt }) => (
      <>
        <SlaClock dueAt={dueAt} />
        {caseId && (
          <Anchor
            component={Link}
            to={`/cases/${caseId}`}
            display="block"
            size="xs"
            textWrap="nowrap"
          >
            In a case
          </Anchor>
        )}
      </>
    ),
  },
];
