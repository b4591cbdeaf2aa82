import { Anchor } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api } from '../api/client';
import { useEnter } from '../api/login-state';
import { CardPage } from '../shared/CardPage';
import { Form } from '../shared/Form';
import { CodeInput } from '../shared/inputs';

export function MfaStep({
  challengeToken,
  returnTo,
}: {
  challengeToken: string;
  returnTo?: string;
}): ReactNode {
  const enter = useEnter();
  const form = useForm({ initialValues: { code: '' } });

  async function verify({ code }: typeof form.values): Promise<void> {
    await api.POST('/api/v1/auth/mfa/verify-login', { body: { challengeToken, code } });
    await enter(returnTo);
  }

  return (
    <CardPage
      title="Enter your code"
      description="Use the six digits in your authenticator app, or a backup code."
      footer={<Anchor href="/login">Start again</Anchor>}
    >
      <Form form={form} onSubmit={verify} submitLabel="Verify" wide>
        <CodeInput autoFocus {...form.getInputProps('code')} />
      </Form>
    </CardPage>
  );
}
