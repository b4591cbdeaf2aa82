import { Checkbox, Modal, NativeSelect, Stack, TextInput } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, change, type Schemas } from '../../api/client';
import { Form } from '../../shared/Form';
import { RequiredInput } from '../../shared/inputs';
import { choicesOf } from '../../shared/words';
import { ENVIRONMENTS } from '../tags';

type NewEndpoint = Schemas['ConsoleWebhookEndpointRequest'];

interface Props {
  onSecret: (issued: Schemas['WebhookEndpointWithSecret']) => void;
  onClose: () => void;
}

const EVENTS: Record<NewEndpoint['subscribed_events'][number], string> = {
  '*': 'Every event',
  'identity.verification.completed': 'A verification is completed',
  'identity.verification.review_required': 'A verification needs a review',
  'identity.verification.expired': 'A verification expires',
  'identity.evidence.created': 'Evidence is created',
  'identity.risk.updated': 'A subject’s risk changes',
  'identity.access.recorded': 'An access event is reported',
  'identity.security.recorded': 'A security event is reported',
  'identity.screening.recorded': 'A screening event is reported',
  'identity.director.changed': 'A director changes',
};

export function AddEndpointDialog({ onSecret, onClose }: Props): ReactNode {
  const form = useForm<NewEndpoint>({
    initialValues: { url: '', description: '', environment: 'sandbox', subscribed_events: [] },
    validate: { subscribed_events: isNotEmpty('Choose one or more.') },
  });

  async function add(values: NewEndpoint): Promise<void> {
    const body = { ...values, description: values.description?.trim() || undefined };
    const { data } = await change(api.POST('/api/v1/identity/webhooks/endpoints', { body }));
    onSecret(data);
    onClose();
  }

  return (
    <Modal opened onClose={onClose} size="lg" title={<b>Add an endpoint</b>}>
      <Form form={form} onSubmit={add} submitLabel="Add endpoint" onCancel={onClose}>
        <RequiredInput label="URL" type="url" data-autofocus {...form.getInputProps('url')} />
        <TextInput label="Description" {...form.getInputProps('description')} />
        <NativeSelect
          label="Environment"
          data={choicesOf(ENVIRONMENTS)}
          {...form.getInputProps('environment')}
        />
        <Checkbox.Group label="Events" {...form.getInputProps('subscribed_events')}>
          <Stack gap="xs" my={6}>
            {Object.entries(EVENTS).map(([type, label]) => (
              <Checkbox key={type} value={type} label={label} />
            ))}
          </Stack>
        </Checkbox.Group>
      </Form>
    </Modal>
  );
}
