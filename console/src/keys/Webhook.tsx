import { TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { api, change } from '../api/client';
import { useCan } from '../api/me';
import { ConfirmButton } from '../shared/ConfirmButton';
import { Form } from '../shared/Form';
import { Secret } from '../shared/Secret';
import { Section } from '../shared/Section';

export function Webhook({ url }: { url: string | null }): ReactNode {
  const canRotate = useCan('POST /api/v1/orgs/webhook/rotate-secret');
  const form = useForm({ initialValues: { webhookUrl: url ?? '' } });
  const [secret, setSecret] = useState<string>();

  async function rotate(): Promise<void> {
    setSecret((await change(api.POST('/api/v1/orgs/webhook/rotate-secret'))).webhookSecret);
  }

  return (
    <Section
      title="Webhook"
      description="Your address for events, and the secret that signs them."
      actions={
        canRotate && (
          <ConfirmButton
            label="Rotate secret"
            question="Make a new webhook secret?"
            consequence="It replaces any earlier one, so your receiver needs it to check signatures."
            action={rotate}
          />
        )
      }
    >
      <Secret name="webhook secret" value={secret} />
      <Form
        form={form}
        doneMessage="Saved."
        readOnly={!useCan('PATCH /api/v1/orgs/webhook')}
        onSubmit={(body) => change(api.PATCH('/api/v1/orgs/webhook', { body }))}
      >
        <TextInput
          label="URL"
          description="Leave it empty for none."
          type="url"
          {...form.getInputProps('webhookUrl')}
        />
      </Form>
    </Section>
  );
}
