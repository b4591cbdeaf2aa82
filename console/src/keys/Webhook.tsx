import { TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api, change } from '../api/client';
import { useCan } from '../api/me';
import { useSavedForm } from '../settings/saved-form';
import { ActionButton } from '../shared/ActionButton';
import { ConfirmButton } from '../shared/ConfirmButton';
import { Form } from '../shared/Form';
import { Secret } from '../shared/Secret';
import { Section } from '../shared/Section';

export function Webhook({ url, hasSecret }: { url: string | null; hasSecret: boolean }): ReactNode {
  const canRotate = useCan('POST /api/v1/orgs/webhook/rotate-secret');
  const form = useSavedForm({ webhookUrl: url ?? '' });
  const [secret, setSecret] = useState<string>();

  async function rotate(): Promise<void> {
    setSecret((await change(api.POST('/api/v1/orgs/webhook/rotate-secret'))).webhookSecret);
  }

  return (
    <Section
      title="Webhook"
      description="Your address for events about payments, and the secret that signs them. Identity events go to Endpoints."
      actions={
        canRotate &&
        (hasSecret ? (
          <ConfirmButton
            label="Rotate secret"
            question="Rotate the webhook secret?"
            consequence="It replaces the present one, so your receiver needs it to check signatures."
            action={rotate}
          />
        ) : (
          <ActionButton label="Create secret" action={rotate} />
        ))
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
          placeholder="None"
          description="Leave it empty for none."
          type="url"
          {...form.getInputProps('webhookUrl')}
        />
      </Form>
    </Section>
  );
}
