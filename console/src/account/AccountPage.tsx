import { SimpleGrid } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { api, change } from '../api/client';
import { useMe } from '../api/me';
import { ActionButton } from '../shared/ActionButton';
import { Form } from '../shared/Form';
import { CurrentPasswordInput, NewPasswordInput } from '../shared/inputs';
import { Notice } from '../shared/Notice';
import { Page } from '../shared/Page';
import { Section } from '../shared/Section';
import { Tag } from '../shared/Tag';
import { nameOf } from '../shared/words';
import { LoginsSection } from './LoginsSection';
import { MfaSection } from './MfaSection';

export function AccountPage(): ReactNode {
  return (
    <Page title="Your account" description={nameOf(useMe().user)} narrow>
      <EmailSection />
      <PasswordSection />
      <MfaSection />
      <LoginsSection />
    </Page>
  );
}

function EmailSection(): ReactNode {
  const { email, emailVerified } = useMe().user;
  const [isSent, setIsSent] = useState(false);

  async function send(): Promise<void> {
    await api.POST('/api/v1/auth/email-confirmation/request');
    setIsSent(true);
  }

  return (
    <Section
      title="Email"
      description={email}
      actions={
        emailVerified ? <Tag tone="good">Confirmed</Tag> : <Tag tone="warn">Not confirmed</Tag>
      }
    >
      {!emailVerified &&
        (isSent ? (
          <Notice tone="good">A link is on its way. Open it in this browser.</Notice>
        ) : (
          <ActionButton label="Send confirmation link" action={send} />
        ))}
    </Section>
  );
}

function PasswordSection(): ReactNode {
  const form = useForm({ initialValues: { currentPassword: '', newPassword: '' } });

  async function save(body: typeof form.values): Promise<void> {
    await change(api.POST('/api/v1/auth/change-password', { body }));
    form.setValues({ currentPassword: '', newPassword: '' });
  }

  return (
    <Section title="Password">
      <Form
        form={form}
        onSubmit={save}
        submitLabel="Change password"
        doneMessage="Password changed."
      >
        <SimpleGrid cols={{ sm: 2 }}>
          <CurrentPasswordInput
            label="Current password"
            description="The one that you logged in with."
            {...form.getInputProps('currentPassword')}
          />
          <NewPasswordInput {...form.getInputProps('newPassword')} />
        </SimpleGrid>
      </Form>
    </Section>
  );
}
