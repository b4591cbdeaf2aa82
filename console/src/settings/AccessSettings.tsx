import { Checkbox, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, change } from '../api/client';
import { useCan } from '../api/me';
import type { Organization } from '../api/organization';
import { Form } from '../shared/Form';
import { Section } from '../shared/Section';
import { splitList } from '../shared/words';
import { useSavedForm } from './saved-form';

export function AccessSettings({ organization }: { organization: Organization }): ReactNode {
  const form = useSavedForm({
    requireMfa: organization.requireMfa,
    allowedMemberEmailDomains: organization.allowedMemberEmailDomains.join(', '),
  });

  function save(values: typeof form.values): Promise<unknown> {
    const allowedMemberEmailDomains = splitList(values.allowedMemberEmailDomains);
    return change(
      api.PATCH('/api/v1/orgs/settings', { body: { ...values, allowedMemberEmailDomains } }),
    );
  }

  return (
    <Section title="Access">
      <Form
        form={form}
        onSubmit={save}
        doneMessage="Saved."
        readOnly={!useCan('PATCH /api/v1/orgs/settings')}
      >
        <Checkbox
          label="Require MFA"
          description="A member without it must set it up before doing anything else."
          {...form.getInputProps('requireMfa', { type: 'checkbox' })}
        />
        <TextInput
          label="Email domains"
          placeholder="Any domain"
          description="Only addresses at these can be invited. Separate them with commas, or leave it empty for any."
          {...form.getInputProps('allowedMemberEmailDomains')}
        />
      </Form>
    </Section>
  );
}
