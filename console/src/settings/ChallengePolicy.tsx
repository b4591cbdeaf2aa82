import { Checkbox, NativeSelect, NumberInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, change } from '../api/client';
import { useCan } from '../api/me';
import type { Organization } from '../api/organization';
import { Form } from '../shared/Form';
import { Section } from '../shared/Section';
import { useSavedForm } from './saved-form';

const FALLBACKS = [
  { value: 'BLOCK', label: 'Block the payment' },
  { value: 'REVIEW', label: 'Hold it for an analyst' },
];

export function ChallengePolicy({ organization }: { organization: Organization }): ReactNode {
  const form = useSavedForm(organization.challengePolicy);
  return (
    <Section
      title="Challenge policy"
      description="A challenge holds a payment while your customer proves who they are."
    >
      <Form
        form={form}
        doneMessage="Saved."
        readOnly={!useCan('PATCH /api/v1/orgs/challenge-policy')}
        onSubmit={(body) => change(api.PATCH('/api/v1/orgs/challenge-policy', { body }))}
      >
        <Checkbox
          label="Issue challenges"
          {...form.getInputProps('enabled', { type: 'checkbox' })}
        />
        <Checkbox
          label="A passed challenge still waits for an analyst"
          {...form.getInputProps('analystApprovalRequired', { type: 'checkbox' })}
        />
        <NumberInput
          label="Seconds to answer"
          description="From 1 to 604,800, which is a week."
          maw={320}
          allowDecimal={false}
          {...form.getInputProps('expiresInSeconds')}
        />
        <NativeSelect
          label="If it expires, is cancelled or is inconclusive"
          description="A failed challenge always blocks the payment."
          maw={320}
          data={FALLBACKS}
          {...form.getInputProps('failClosedDecision')}
        />
      </Form>
    </Section>
  );
}
