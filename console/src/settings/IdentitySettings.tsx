import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, change } from '../api/client';
import { useCan } from '../api/me';
import type { Organization } from '../api/organization';
import { Form } from '../shared/Form';
import { RequiredInput } from '../shared/inputs';
import { Section } from '../shared/Section';
import { useSavedForm } from './saved-form';

export function IdentitySettings({ organization }: { organization: Organization }): ReactNode {
  const form = useSavedForm({
    linkIdentity: organization.linkIdentity,
    ownershipThresholdPercent: String(organization.ownershipThresholdPercent),
  });

  function save(values: typeof form.values): Promise<unknown> {
    const body = { ...values, ownershipThresholdPercent: Number(values.ownershipThresholdPercent) };
    return change(api.PATCH('/api/v1/orgs/settings', { body }));
  }

  return (
    <Section title="Identity">
      <Form
        form={form}
        doneMessage="Saved."
        readOnly={!useCan('PATCH /api/v1/orgs/settings')}
        onSubmit={save}
      >
        <Checkbox
          label="Use identity in payment decisions"
          description="Monitoring sees a customer’s production verifications and reported activity."
          {...form.getInputProps('linkIdentity', { type: 'checkbox' })}
        />
        <RequiredInput
          label="Ownership threshold, in percent"
          description="The least share of a business that makes someone a beneficial owner."
          type="number"
          step="any"
          {...form.getInputProps('ownershipThresholdPercent')}
        />
      </Form>
    </Section>
  );
}
