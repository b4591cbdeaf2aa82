import { Checkbox, NumberInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, change } from '../api/client';
import { useCan } from '../api/me';
import type { Organization } from '../api/organization';
import { Form } from '../shared/Form';
import { Section } from '../shared/Section';
import { useSavedForm } from './saved-form';

export function CasePolicy({ organization }: { organization: Organization }): ReactNode {
  const form = useSavedForm(organization.caseCreationPolicy);
  return (
    <Section title="Case policy">
      <Form
        form={form}
        doneMessage="Saved."
        readOnly={!useCan('PATCH /api/v1/orgs/case-creation-policy')}
        onSubmit={(body) => change(api.PATCH('/api/v1/orgs/case-creation-policy', { body }))}
      >
        <Checkbox
          label="Open cases from alerts automatically"
          {...form.getInputProps('autoCreateCases', { type: 'checkbox' })}
        />
        <NumberInput
          label="Minimum severity"
          description="From 0 to 100."
          maw={240}
          allowDecimal={false}
          {...form.getInputProps('minimumSeverity')}
        />
      </Form>
    </Section>
  );
}
