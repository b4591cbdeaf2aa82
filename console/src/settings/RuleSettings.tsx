import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, change } from '../api/client';
import { useCan } from '../api/me';
import type { Organization } from '../api/organization';
import { Form } from '../shared/Form';
import { Section } from '../shared/Section';
import { useSavedForm } from './saved-form';

export function RuleSettings({ organization }: { organization: Organization }): ReactNode {
  const { requireRuleApproval } = organization;
  const form = useSavedForm({ requireRuleApproval });
  return (
    <Section title="Rules">
      <Form
        form={form}
        onSubmit={(body) => change(api.PATCH('/api/v1/orgs/settings', { body }))}
        doneMessage="Saved."
        readOnly={!useCan('PATCH /api/v1/orgs/settings')}
      >
        <Checkbox
          label="Require a second person's approval"
          description="Activating a rule, or changing, stopping or deleting an active one, waits for another admin or risk lead."
          {...form.getInputProps('requireRuleApproval', { type: 'checkbox' })}
        />
      </Form>
    </Section>
  );
}
