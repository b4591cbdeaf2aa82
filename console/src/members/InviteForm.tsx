import { NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, change } from '../api/client';
import { Form } from '../shared/Form';
import { EmailInput } from '../shared/inputs';
import { withoutBlanks } from '../shared/words';
import { type Role, ROLE_CHOICES, ROLE_PURPOSES } from './roles';

export interface SentInvitation {
  email: string;
  inviteUrl: string | null;
}

export function InviteForm({ onSent }: { onSent: (sent: SentInvitation) => void }): ReactNode {
  const form = useForm({
    initialValues: { email: '', role: 'ANALYST' as Role, firstName: '', lastName: '' },
  });

  async function invite({ email, role, ...names }: typeof form.values): Promise<void> {
    const body = { email, role, ...withoutBlanks(names) };
    const { inviteUrl } = await change(api.POST('/api/v1/orgs/members', { body }));
    onSent({ email, inviteUrl });
  }

  return (
    <Form form={form} onSubmit={invite} submitLabel="Send invitation" wide>
      <EmailInput autoComplete="off" data-autofocus {...form.getInputProps('email')} />
      <SimpleGrid cols={2} spacing="sm">
        <TextInput label="First name (optional)" {...form.getInputProps('firstName')} />
        <TextInput label="Last name (optional)" {...form.getInputProps('lastName')} />
      </SimpleGrid>
      <NativeSelect
        label="Role"
        description={ROLE_PURPOSES[form.values.role]}
        data={ROLE_CHOICES}
        {...form.getInputProps('role')}
      />
    </Form>
  );
}
