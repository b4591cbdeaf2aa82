import { Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, change } from '../api/client';
import { useCan } from '../api/me';
import type { Organization } from '../api/organization';
import { Form } from '../shared/Form';
import { RequiredInput } from '../shared/inputs';
import { Section } from '../shared/Section';
import { splitList } from '../shared/words';
import { useSavedForm } from './saved-form';

export function EvidenceSettings({ organization }: { organization: Organization }): ReactNode {
  const form = useSavedForm({
    evidenceRetentionDays: String(organization.evidenceRetentionDays),
    embedOrigins: organization.embedOrigins.join('\n'),
  });

  function save(values: typeof form.values): Promise<unknown> {
    const body = {
      evidenceRetentionDays: Number(values.evidenceRetentionDays),
      embedOrigins: splitList(values.embedOrigins),
    };
    return change(api.PATCH('/api/v1/orgs/settings', { body }));
  }

  return (
    <Section title="Evidence">
      <Form
        form={form}
        doneMessage="Saved."
        readOnly={!useCan('PATCH /api/v1/orgs/settings')}
        onSubmit={save}
      >
        <RequiredInput
          label="Retention, in days"
          description="The least time for which production documents and selfies are kept. A shorter period applies only to new files."
          type="number"
          {...form.getInputProps('evidenceRetentionDays')}
        />
        <Textarea
          label="Sites that may embed the hosted page"
          placeholder="None"
          description="One origin a line, with no path, such as https://app.example.com."
          rows={3}
          resize="vertical"
          spellCheck={false}
          {...form.getInputProps('embedOrigins')}
        />
      </Form>
    </Section>
  );
}
