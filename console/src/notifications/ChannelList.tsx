import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api, change, type Schemas } from '../api/client';
import { ActionButton } from '../shared/ActionButton';
import { ConfirmButton } from '../shared/ConfirmButton';
import { type Column, DataTable } from '../shared/DataTable';
import { Section } from '../shared/Section';
import { Tag } from '../shared/Tag';
import { countOf, inWords } from '../shared/words';
import { ChannelDialog } from './ChannelDialog';
import { type Channel, CHANNELS } from './notifications';
import { SubscriptionsDialog } from './SubscriptionsDialog';

type OnSaved = (saved: Schemas['ChannelResponse']) => void;

const COLUMNS: Column<Channel>[] = [
  {
    title: 'Name',
    cell: ({ name, recipients }) => (
      <div className="wraps">
        <Text miw={120}>{name}</Text>
        <Text size="xs" c="dimmed">
          {recipients.join(', ')}
        </Text>
      </div>
    ),
  },
  { title: 'Type', cell: ({ type }) => inWords(type) },
  { title: 'Status', cell: (channel) => <StatusTag channel={channel} /> },
  { title: 'Gets', cell: describeRouting },
];

export function ChannelList({
  channels,
  onSaved,
}: {
  channels: Channel[];
  onSaved: OnSaved;
}): ReactNode {
  return (
    <Section title="Channels">
      <DataTable<Channel>
        label="Channels"
        rows={channels}
        empty="No channels yet. Add Slack, Teams, a mailing list or a webhook."
        columns={[
          ...COLUMNS,
          {
            title: 'Actions',
            align: 'right',
            cell: (row) => <Actions channel={row} onSaved={onSaved} />,
          },
        ]}
      />
    </Section>
  );
}

function StatusTag({ channel }: { channel: Channel }): ReactNode {
  if (channel.status !== 'ACTIVE') return <Tag>{inWords(channel.status)}</Tag>;
  if (!channel.routingEnabled) return <Tag>Routing off</Tag>;
  return channel.hasDestination ? (
    <Tag tone="good">Active</Tag>
  ) : (
    <Tag tone="warn">No destination</Tag>
  );
}

function describeRouting({ allowedEventTypes, minimumSeverity, subscriptions }: Channel): string {
  const parts = [
    allowedEventTypes.length > 0 ? countOf(allowedEventTypes.length, 'event type') : 'Every event',
    minimumSeverity !== null && `risk ${minimumSeverity} or more`,
    subscriptions.length > 0 && `narrowed by ${countOf(subscriptions.length, 'subscription')}`,
  ];
  return parts.filter(Boolean).join(', ');
}

function Actions({ channel, onSaved }: { channel: Channel; onSaved: OnSaved }): ReactNode {
  const [dialog, setDialog] = useState<'edit' | 'subscriptions'>();
  const close = (): void => setDialog(undefined);
  const params = { path: { id: channel.id } };
  return (
    <Group gap="xs" justify="end" align="start" wrap="nowrap">
      {channel.type === 'WEBHOOK' && (
        <ConfirmButton
          label="Rotate secret"
          question={`Rotate the secret of ${channel.name}?`}
          consequence="The old secret also signs for 24 hours, so that your receiver has time to change."
          action={() =>
            change(api.POST(`${CHANNELS}/{id}/rotate-secret`, { params })).then(onSaved)
          }
        />
      )}
      <ActionButton
        label="Send test"
        action={() => change(api.POST(`${CHANNELS}/{id}/test`, { params }))}
      />
      <Button variant="default" size="xs" onClick={() => setDialog('edit')}>
        Edit
      </Button>
      <Button variant="default" size="xs" onClick={() => setDialog('subscriptions')}>
        Subscriptions
      </Button>
      <ConfirmButton
        label="Delete"
        question={`Delete ${channel.name}?`}
        consequence="The messages that still wait for it are never sent. Its log stays."
        action={() => change(api.DELETE(`${CHANNELS}/{id}`, { params }))}
      />
      {dialog === 'edit' && <ChannelDialog channel={channel} onSaved={onSaved} onClose={close} />}
      {dialog === 'subscriptions' && <SubscriptionsDialog channel={channel} onClose={close} />}
    </Group>
  );
}
