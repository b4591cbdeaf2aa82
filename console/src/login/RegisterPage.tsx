import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, bodyOf } from '../api/client';
import { useEnter } from '../api/login-state';
import { holdFirstKey } from '../first-run/first-key';
import { CardPage } from '../shared/CardPage';
import { Form } from '../shared/Form';
import { EmailInput, NameInputs, NewPasswordInput, RequiredInput } from '../shared/inputs';
import { LOGIN_LINK } from './links';

export function RegisterPage(): ReactNode {
  const enter = useEnter();
  const form = useForm({
    initialValues: { organizationName: '', firstName: '', lastName: '', email: '', password: '' },
  });

  async function register(body: typeof form.values): Promise<void> {
    const { apiKey, organization } = await bodyOf(api.POST('/api/v1/auth/register', { body }));
    holdFirstKey(organization.id, apiKey);
    await api.POST('/api/v1/auth/login', { body: { email: body.email, password: body.password } });
    await enter('/get-started');
  }

  return (
    <CardPage
      title="Create an organization"
      description="You will be its first admin."
      footer={LOGIN_LINK}
    >
      <Form form={form} onSubmit={register} submitLabel="Create organization" wide>
        <RequiredInput
          label="Organization name"
          autoComplete="organization"
          autoFocus
          {...form.getInputProps('organizationName')}
        />
        <NameInputs inputProps={form.getInputProps} required />
        <EmailInput {...form.getInputProps('email')} />
        <NewPasswordInput label="Password" {...form.getInputProps('password')} />
      </Form>
    </CardPage>
  );
}
