import {
  Button,
  Checkbox,
  CloseButton,
  Group,
  Modal,
  NativeSelect,
  NumberInput,
  Text,
} from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, change, type Schemas } from '../api/client';
import { useMemberChoices } from '../api/member-choices';
import { ROLE_CHOICES, type Role } from '../members/roles';
import { Form } from '../shared/Form';
import { type Channel, CHANNELS, EVENT_CHOICES, type EventType, severityOf } from './notifications';

interface Row {
  eventType: EventType | '';
  role: Role | '';
  userId: string;
  minimumSeverity: number | string;
  enabled: boolean;
}

const ANY = { value: '', label: 'Any' };
const NEW_ROW: Row = { eventType: '', role: '', userId: '', minimumSeverity: '', enabled: true };

export function SubscriptionsDialog({
  channel,
  onClose,
}: {
  channel: Channel;
  onClose: () => void;
}): ReactNode {
  const form = useForm({ initialValues: { rows: channel.subscriptions.map(toRow) } });
  const members = useMemberChoices('mention');

  async function save({ rows }: { rows: Row[] }): Promise<void> {
    const params = { path: { id: channel.id } };
    const body = { subscriptions: rows.map(toRequest) };
    await change(api.PUT(`${CHANNELS}/{id}/subscriptions`, { params, body }));
    onClose();
  }

  function memberChoices({ userId }: Row): (typeof ANY)[] {
    const isGone = userId !== '' && !members.some(({ value }) => value === userId);
    return [ANY, ...members, ...(isGone ? [{ value: userId, label: 'Not a member' }] : [])];
  }

  return (
    <Modal
      opened
      onClose={onClose}
      size="xl"
      title={<b className="wraps">Subscriptions of {channel.name}</b>}
    >
      <Form form={form} onSubmit={save} onCancel={onClose}>
        <Text c="dimmed">
          With none, the channel gets every event that it allows. With some, an event must match
          one. A role or a member narrows it to the events that concern them.
          {channel.type === 'EMAIL' && ' Those whom you name are also mailed themselves.'}
        </Text>
        {form.values.rows.map((row, index) => (
          <Group
            key={index}
            role="group"
            aria-label={`Subscription ${index + 1}`}
            gap="xs"
            align="end"
          >
            <NativeSelect
              size="xs"
              label="Event"
              data={[ANY, ...EVENT_CHOICES]}
              {...form.getInputProps(`rows.${index}.eventType`)}
            />
            <NativeSelect
              size="xs"
              label="Role"
              data={[ANY, ...ROLE_CHOICES]}
              {...form.getInputProps(`rows.${index}.role`)}
            />
            <NativeSelect
              size="xs"
              flex="1 1 8rem"
              label="Member"
              data={memberChoices(row)}
              {...form.getInputProps(`rows.${index}.userId`)}
            />
            <NumberInput
              size="xs"
              w={100}
              label="Minimum risk"
              min={0}
              max={100}
              allowDecimal={false}
              hideControls
              {...form.getInputProps(`rows.${index}.minimumSeverity`)}
            />
            <Checkbox
              label="On"
              mb={5}
              {...form.getInputProps(`rows.${index}.enabled`, { type: 'checkbox' })}
            />
            <CloseButton aria-label="Remove" onClick={() => form.removeListItem('rows', index)} />
          </Group>
        ))}
        <Group>
          <Button variant="default" size="xs" onClick={() => form.insertListItem('rows', NEW_ROW)}>
            Add subscription
          </Button>
        </Group>
      </Form>
    </Modal>
  );
}

function toRow(subscription: Schemas['ChannelSubscription']): Row {
  return {
    eventType: subscription.eventType ?? '',
    role: subscription.role ?? '',
    userId: subscription.userId ?? '',
    minimumSeverity: subscription.minimumSeverity ?? '',
    enabled: subscription.enabled,
  };
}

function toRequest(row: Row): Schemas['SubscriptionRequest'] {
  return {
    eventType: row.eventType || undefined,
    role: row.role || undefined,
    userId: row.userId || undefined,
    minimumSeverity: severityOf(row.minimumSeverity),
    enabled: row.enabled,
  };
}
