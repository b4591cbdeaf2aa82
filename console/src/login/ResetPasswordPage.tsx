import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { api, useRead } from '../api/client';
import { CardPage } from '../shared/CardPage';
import { Form } from '../shared/Form';
import { EmailInput, NewPasswordInput } from '../shared/inputs';
import { useLinkToken } from '../shared/link-token';
import { Loaded } from '../shared/Loaded';
import { Notice } from '../shared/Notice';
import { FORGOT_LINK, LOGIN_LINK } from './links';

export function ResetPasswordPage(): ReactNode {
  const token = useLinkToken();
  const reset = useRead(
    'get',
    '/api/v1/auth/password-reset/{token}',
    { params: { path: { token } } },
    { staleTime: Infinity },
  );
  const form = useForm({ initialValues: { password: '' } });
  const [isDone, setIsDone] = useState(false);

  async function complete({ password }: typeof form.values): Promise<void> {
    await api.POST('/api/v1/auth/password-reset/complete', { body: { token, password } });
    setIsDone(true);
  }

  return (
    <CardPage
      title="Choose a new password"
      footer={
        <>
          {reset.isError && FORGOT_LINK}
          {LOGIN_LINK}
        </>
      }
    >
      {isDone ? (
        <Notice tone="good">Your password is changed, and all your logins have ended.</Notice>
      ) : (
        <Loaded query={reset}>
          {({ email }) => (
            <Form form={form} onSubmit={complete} submitLabel="Set password" wide>
              <EmailInput readOnly variant="filled" value={email} />
              <NewPasswordInput autoFocus {...form.getInputProps('password')} />
            </Form>
          )}
        </Loaded>
      )}
    </CardPage>
  );
}
