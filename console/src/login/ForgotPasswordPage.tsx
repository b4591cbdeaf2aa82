import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { api } from '../api/client';
import { CardPage } from '../shared/CardPage';
import { Form } from '../shared/Form';
import { EmailInput } from '../shared/inputs';
import { Notice } from '../shared/Notice';
import { LOGIN_LINK } from './links';

export function ForgotPasswordPage(): ReactNode {
  const form = useForm({ initialValues: { email: '' } });
  const [sentTo, setSentTo] = useState<string>();

  async function request(body: typeof form.values): Promise<void> {
    await api.POST('/api/v1/auth/password-reset/request', { body });
    setSentTo(body.email);
  }

  return (
    <CardPage
      title="Reset your password"
      description="We will mail you a link that works once."
      footer={LOGIN_LINK}
    >
      {sentTo ? (
        <Notice tone="good">If {sentTo} has an account, a link is on its way.</Notice>
      ) : (
        <Form form={form} onSubmit={request} submitLabel="Send link" wide>
          <EmailInput autoFocus {...form.getInputProps('email')} />
        </Form>
      )}
    </CardPage>
  );
}
