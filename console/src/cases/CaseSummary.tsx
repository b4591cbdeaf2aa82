import { Anchor, Group, NativeSelect, SimpleGrid } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { AssigneeSelect } from '../alerts/AssigneeSelect';
import { SlaClock } from '../alerts/SlaClock';
import { PRIORITY_TONES, StatusTag } from '../alerts/tags';
import { useCan } from '../api/me';
import { customerPath } from '../customers/customer';
import { Details } from '../shared/Details';
import { Form } from '../shared/Form';
import { formatMoney } from '../shared/format';
import { PageLink } from '../shared/PageLink';
import { Section } from '../shared/Section';
import { Time } from '../shared/Time';
import { countOf } from '../shared/words';
import { type Case, changeCase } from './case';

export function CaseSummary({ file }: { file: Case }): ReactNode {
  const { customerId, paymentsWithoutRate } = file;
  const exports = ['pdf', 'csv', 'json'].map((format) => (
    <Anchor key={format} href={`/api/v1/cases/${file.id}/export?format=${format}`} download>
      {format.toUpperCase()}
    </Anchor>
  ));
  return (
    <Section title="Case">
      <Details
        items={[
          ['Status', <StatusTag status={file.status} />],
          ['SLA', file.dueAt && <SlaClock dueAt={file.dueAt} />],
          ['Customer', <PageLink to={customerPath(customerId)}>{file.primaryCustomer}</PageLink>],
          ['Flagged', formatMoney(file.totalFlaggedValue, file.currency)],
          [
            'Not counted',
            paymentsWithoutRate > 0
              ? `${countOf(paymentsWithoutRate, 'payment')} with no rate`
              : null,
          ],
          ['Opened', <Time value={file.createdAt} />],
          ['Reason', file.outcomeReason],
          ['Context', file.outcomeContext],
          ['Export', <Group gap="sm">{exports}</Group>],
        ]}
      />
      <Ownership key={`${file.priority} ${file.assignee?.id}`} file={file} />
    </Section>
  );
}

function Ownership({ file }: { file: Case }): ReactNode {
  const form = useForm({
    initialValues: { priority: file.priority, assignedToId: file.assignee?.id ?? '' },
  });
  return (
    <Form
      form={form}
      readOnly={!useCan('PATCH /api/v1/cases/{id}')}
      onSubmit={({ priority, assignedToId }) =>
        changeCase(file, {
          ...(form.isDirty('priority') && { priority }),
          ...(form.isDirty('assignedToId') && { assignedToId: assignedToId || null }),
        })
      }
    >
      <SimpleGrid cols={2} spacing="sm">
        <NativeSelect
          label="Priority"
          data={Object.keys(PRIORITY_TONES)}
          {...form.getInputProps('priority')}
        />
        <AssigneeSelect current={file.assignee} {...form.getInputProps('assignedToId')} />
      </SimpleGrid>
    </Form>
  );
}
