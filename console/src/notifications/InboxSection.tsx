import { Group, Text } from '@mantine/core';
import { keepPreviousData, useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, change, type Schemas, useRead } from '../api/client';
import { ActionButton } from '../shared/ActionButton';
import type { Column } from '../shared/DataTable';
import { PagedTable } from '../shared/PagedTable';
import { PageLink } from '../shared/PageLink';
import { Section } from '../shared/Section';
import { Tag } from '../shared/Tag';
import { Time } from '../shared/Time';
import { INBOX } from './notifications';

type Item = Schemas['InboxItem'];

const PAGE_SIZE = 20;

const COLUMNS: Column<Item>[] = [
  { title: 'Notification', cell: (item) => <Summary item={item} /> },
  { title: 'When', cell: (item) => <Time value={item.createdAt} /> },
  {
    title: 'Actions',
    align: 'right',
    cell: (item) =>
      !item.isRead && (
        <Group justify="end">
          <ActionButton label="Mark as read" action={() => markRead(item)} />
        </Group>
      ),
  },
];

export function InboxSection(): ReactNode {
  const [page, setPage] = useState(1);
  const inbox = useRead(
    'get',
    INBOX,
    { params: { query: { page, pageSize: PAGE_SIZE } } },
    { placeholderData: keepPreviousData },
  );
  const hasUnread = (inbox.data?.unreadCount ?? 0) > 0;
  return (
    <Section
      title="Inbox"
      actions={
        hasUnread && (
          <ActionButton
            label="Mark all as read"
            action={() => change(api.POST(`${INBOX}/read-all`))}
          />
        )
      }
    >
      <PagedTable
        label="Notifications"
        query={inbox}
        columns={COLUMNS}
        empty="Nothing yet. Alerts, cases and mentions that concern you appear here."
        onPage={setPage}
      />
    </Section>
  );
}

function Summary({ item }: { item: Item }): ReactNode {
  const { mutate } = useMutation({ mutationFn: markRead });
  return (
    <div className="wraps">
      <Group gap="xs" miw={200}>
        <PageLink to={item.path} fw={item.isRead ? undefined : 600} onClick={() => mutate(item)}>
          {item.title}
        </PageLink>
        {!item.isRead && <Tag tone="warn">Unread</Tag>}
      </Group>
      <Text c="dimmed">{item.message}</Text>
    </div>
  );
}

function markRead({ id }: Item): Promise<unknown> {
  return change(api.PATCH(`${INBOX}/{id}/read`, { params: { path: { id } } }));
}
