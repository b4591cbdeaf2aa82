import { NumberInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, change } from '../api/client';
import { useCan } from '../api/me';
import type { Organization } from '../api/organization';
import { type Column, DataTable } from '../shared/DataTable';
import { Form } from '../shared/Form';
import { Section } from '../shared/Section';
import { inWords } from '../shared/words';
import { useSavedForm } from './saved-form';

const PRIORITIES = ['critical', 'high', 'medium', 'low'].map((id) => ({ id }));
const STAGES = ['triage', 'investigation', 'escalation'];

export function SlaTargets({ organization }: { organization: Organization }): ReactNode {
  const form = useSavedForm(organization.slaConfig);
  const stageColumns = STAGES.map((stage): Column<{ id: string }> => ({
    title: inWords(stage),
    cell: ({ id }) => (
      <NumberInput
        size="xs"
        aria-label={`${inWords(id)} ${stage} minutes`}
        allowDecimal={false}
        {...form.getInputProps(`${id}.${stage}Minutes`)}
      />
    ),
  }));
  return (
    <Section title="SLA" description="The minutes allowed for each stage of a case.">
      <Form
        form={form}
        doneMessage="Saved."
        readOnly={!useCan('PATCH /api/v1/orgs/sla')}
        onSubmit={(body) => change(api.PATCH('/api/v1/orgs/sla', { body }))}
      >
        <DataTable
          label="Minutes by priority"
          rows={PRIORITIES}
          columns={[{ title: 'Priority', cell: ({ id }) => inWords(id) }, ...stageColumns]}
        />
      </Form>
    </Section>
  );
}
