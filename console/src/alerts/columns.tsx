import { Text } from '@mantine/core';
import { customerPath } from '../customers/customer';
import type { Column } from '../shared/DataTable';
import { PageLink } from '../shared/PageLink';
import { Tag } from '../shared/Tag';
import { inWords, nameOf } from '../shared/words';
import { type Alert, amountOf, customerOf, isAboutCustomer } from './alert';
import { AlertLink } from './AlertLink';
import { SlaClock } from './SlaClock';
import { FateTag, PriorityTag, StatusTag } from './tags';

/** A custom rule may share a control's name, and an alert may be raised with no rule at all. */
function reasonOf({ triggeredRules, primaryControl }: Alert): string {
  const names = new Set(triggeredRules.map(({ name }) => name));
  return [...names].join(', ') || inWords(primaryControl);
}

export const ALERT_COLUMNS: Column<Alert>[] = [
  {
    title: 'Alert',
    cell: (alert) => {
      const reason = reasonOf(alert);
      return (
        <>
          <AlertLink alert={alert} />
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
      <PageLink to={customerPath(customerId)} aria-label={`View customer ${customerId}`}>
        View
      </PageLink>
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
          <PageLink to={`/cases/${caseId}`} display="block" size="xs" textWrap="nowrap">
            In a case
          </PageLink>
        )}
      </>
    ),
  },
];
