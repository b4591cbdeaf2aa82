import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, change } from '../api/client';
import { useCan } from '../api/me';
import type { Organization } from '../api/organization';
import { Form } from '../shared/Form';
import { Section } from '../shared/Section';
import { useSavedForm } from './saved-form';

export function ScreeningSettings({ organization }: { organization: Organization }): ReactNode {
  const { sanctionsScreening, pepScreening, walletScreening } = organization;
  const form = useSavedForm({ sanctionsScreening, pepScreening, walletScreening });
  return (
    <Section title="Screening" description="Your own list is checked whatever is chosen here.">
      <Form
        form={form}
        doneMessage="Saved."
        readOnly={!useCan('PATCH /api/v1/orgs/settings')}
        onSubmit={(body) => change(api.PATCH('/api/v1/orgs/settings', { body }))}
      >
        <Checkbox
          label="Screen against sanctions lists"
          description="A name that is like a listed one holds the payment for review."
          {...form.getInputProps('sanctionsScreening', { type: 'checkbox' })}
        />
        <Checkbox
          label="Screen against PEP lists"
          description="A name that is like a politically exposed person’s opens an alert."
          {...form.getInputProps('pepScreening', { type: 'checkbox' })}
        />
        <Checkbox
          label="Screen wallets"
          description="A listed wallet blocks the payment. Works only while sanctions screening is on."
          {...form.getInputProps('walletScreening', { type: 'checkbox' })}
        />
      </Form>
    </Section>
  );
}
