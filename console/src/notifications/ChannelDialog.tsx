import {
  Checkbox,
  Modal,
  NativeSelect,
  NumberInput,
  SimpleGrid,
  Textarea,
  TextInput,
} from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, change, type Schemas } from '../api/client';
import { Form } from '../shared/Form';
import { RequiredInput } from '../shared/inputs';
import { choicesOf, splitList } from '../shared/words';
import { type Channel, CHANNELS, EVENT_CHOICES, severityOf } from './notifications';

interface Props {
  /** Absent for a new one. */
  channel?: Channel;
  onSaved: (saved: Schemas['ChannelResponse']) => void;
  onClose: () => void;
}

interface Values extends Pick<
  Channel,
  'type' | 'name' | 'status' | 'routingEnabled' | 'allowedEventTypes'
> {
  minimumSeverity: number | string;
  config: { url: string; recipients: string };
}

const TYPES: Channel['type'][] = ['SLACK', 'TEAMS', 'EMAIL', 'WEBHOOK'];
const STATUSES: Channel['status'][] = ['ACTIVE', 'PAUSED', 'DISABLED'];

const URL_HINTS = {
  SLACK: 'The URL of a Slack incoming webhook.',
  TEAMS: 'The URL of a Teams workflow that starts when a webhook request is received.',
  WEBHOOK: 'Each request is signed by Standard Webhooks.',
};

export function ChannelDialog({ channel, onSaved, onClose }: Props): ReactNode {
  const form = useForm<Values>({ initialValues: valuesOf(channel) });
  const { type } = form.values;
  const hasUrl = channel?.hasDestination && channel.type !== 'EMAIL';
  const UrlInput = hasUrl ? TextInput : RequiredInput;

  async function save(values: Values): Promise<void> {
    const body = toRequest(values);
    const request = channel
      ? api.PATCH(`${CHANNELS}/{id}`, { params: { path: { id: channel.id } }, body })
      : api.POST(CHANNELS, { body });
    onSaved(await change(request));
    onClose();
  }

  return (
    <Modal
      opened
      onClose={onClose}
      size="lg"
      title={<b>{channel ? 'Edit the channel' : 'Add a channel'}</b>}
    >
      <Form form={form} onSubmit={save} onCancel={onClose}>
        <RequiredInput label="Name" data-autofocus {...form.getInputProps('name')} />
        <SimpleGrid cols={2} spacing="sm">
          <NativeSelect label="Type" data={choicesOf(TYPES)} {...form.getInputProps('type')} />
          <NativeSelect
            label="Status"
            data={choicesOf(STATUSES)}
            {...form.getInputProps('status')}
          />
        </SimpleGrid>
        {type === 'EMAIL' ? (
          <Textarea
            label="Recipients"
            description="Addresses, separated by commas."
            {...form.getInputProps('config.recipients')}
          />
        ) : (
          <UrlInput
            label="URL"
            type="url"
            autoComplete="off"
            description={`${URL_HINTS[type]} It is not shown again.`}
            placeholder={hasUrl ? 'Leave empty to keep the saved URL' : undefined}
            {...form.getInputProps('config.url')}
          />
        )}
        <Checkbox
          label="Route events to this channel"
          {...form.getInputProps('routingEnabled', { type: 'checkbox' })}
        />
        <Checkbox.Group
          label="Events"
          description="With none chosen, it gets them all."
          {...form.getInputProps('allowedEventTypes')}
        >
          <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs" my={6}>
            {EVENT_CHOICES.map((choice) => (
              <Checkbox key={choice.value} {...choice} />
            ))}
          </SimpleGrid>
        </Checkbox.Group>
        <NumberInput
          label="Minimum risk score"
          description="For alerts and cases. Leave empty for any."
          min={0}
          max={100}
          allowDecimal={false}
          hideControls
          {...form.getInputProps('minimumSeverity')}
        />
      </Form>
    </Modal>
  );
}

function valuesOf(channel: Channel | undefined): Values {
  return {
    type: channel?.type ?? 'SLACK',
    name: channel?.name ?? '',
    status: channel?.status ?? 'ACTIVE',
    routingEnabled: channel?.routingEnabled ?? true,
    allowedEventTypes: channel?.allowedEventTypes ?? [],
    minimumSeverity: channel?.minimumSeverity ?? '',
    config: { url: '', recipients: channel?.recipients.join(', ') ?? '' },
  };
}

function toRequest({ config, minimumSeverity, ...plain }: Values): Schemas['NewChannelRequest'] {
  return {
    ...plain,
    minimumSeverity: severityOf(minimumSeverity),
    config:
      plain.type === 'EMAIL'
        ? { recipients: splitList(config.recipients) }
        : { url: config.url.trim() || undefined },
  };
}
