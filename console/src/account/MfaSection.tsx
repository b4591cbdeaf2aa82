import { SimpleGrid } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, change } from '../api/client';
import { useMe } from '../api/me';
import { Form } from '../shared/Form';
import { CodeInput, CurrentPasswordInput } from '../shared/inputs';
import { Section } from '../shared/Section';
import { Tag } from '../shared/Tag';
import { MfaSetup } from './MfaSetup';

export function MfaSection(): ReactNode {
  const { user, organization } = useMe();
  const required = organization.requireMfa ? ` ${organization.name} requires it.` : '';
  return (
    <Section
      title="Multi-factor authentication"
      description={`A code from an authenticator app, at each login.${required}`}
      actions={user.mfaEnabled ? <Tag tone="good">On</Tag> : <Tag>Off</Tag>}
    >
      {user.mfaEnabled ? <DisableMfa /> : <MfaSetup />}
    </Section>
  );
}

function DisableMfa(): ReactNode {
  const form = useForm({ initialValues: { password: '', code: '' } });
  return (
    <Form
      form={form}
      submitLabel="Turn off MFA"
      onSubmit={(body) => change(api.POST('/api/v1/auth/mfa/disable', { body }))}
    >
      <SimpleGrid cols={{ sm: 2 }}>
        <CurrentPasswordInput {...form.getInputProps('password')} />
        <CodeInput label="Code or backup code" {...form.getInputProps('code')} />
      </SimpleGrid>
    </Form>
  );
}
