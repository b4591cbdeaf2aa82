import { Anchor, Text } from '@mantine/core';
import { Link } from 'react-router';
import { customerPath } from '../customers/customer';
import type { Column } from '../shared/DataTable';
import { Tag } from '../shared/Tag';
import { nameOf } from '../shared/words';
import { type Alert, amountOf, customerOf, isAboutCustomer, labelOf } from './alert';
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
            {labelOf(alert)}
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
    cell: (alert) => {
      const { senderName, receiverName } = alert.payment;
      const aboutCustomer = isAboutCustomer(alert);
      return (
        <>
          <Text truncate maw={170}>
            {aboutCustomer ? customerOf(alert) : senderName}
          </Text>
          <Text size="xs" c="dimmed" truncate maw={170}>
            {aboutCustomer ? 'After a list changed' : `to ${receiverName}`}
          </Text>
        </>
      );
    },
  },
  {
    title: 'Customer',
    cell: ({ payment: { customerId } }) => (
      <Anchor
        component={Link}
        to={customerPath(customerId)}
        aria-label={`View customer ${customerId}`}
      >
        View
      </Anchor>
    ),
  },
  {
    title: 'Amount',
    align: 'right',
    cell: (alert) => (isAboutCustomer(alert) ? '–' : amountOf(alert)),
  },
  {
    title: 'Payment',
    cell: (alert) => (isAboutCustomer(alert) ? <Tag>None</Tag> : <FateTag of={alert} />),
  },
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
