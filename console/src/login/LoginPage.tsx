import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'react-router';
import { api, bodyOf } from '../api/client';
import { useEnter } from '../api/login-state';
import { CardPage } from '../shared/CardPage';
import { Form } from '../shared/Form';
import { CurrentPasswordInput, EmailInput } from '../shared/inputs';
import { FORGOT_LINK, REGISTER_LINK } from './links';
import { MfaStep } from './MfaStep';

export function LoginPage(): ReactNode {
  const { returnTo } = (useLocation().state ?? {}) as { returnTo?: string };
  const enter = useEnter();
  const form = useForm({ initialValues: { email: '', password: '' } });
  const [challengeToken, setChallengeToken] = useState<string>();

  async function logIn(body: typeof form.values): Promise<void> {
    const answer = await bodyOf(api.POST('/api/v1/auth/login', { body }));
    if (answer.requiresMfa) setChallengeToken(answer.challengeToken);
    else await enter(returnTo);
  }

  if (challengeToken) return <MfaStep challengeToken={challengeToken} returnTo={returnTo} />;
  return (
    <CardPage
      title="Log in"
      footer={
        <>
          {FORGOT_LINK}
          {REGISTER_LINK}
        </>
      }
    >
      <Form form={form} onSubmit={logIn} submitLabel="Log in" wide>
        <EmailInput autoFocus {...form.getInputProps('email')} />
        <CurrentPasswordInput {...form.getInputProps('password')} />
      </Form>
    </CardPage>
  );
}
