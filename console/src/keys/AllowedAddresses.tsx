import { Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, change } from '../api/client';
import { useCan } from '../api/me';
import { useSavedForm } from '../settings/saved-form';
import { Form } from '../shared/Form';
import { Section } from '../shared/Section';
import { splitList } from '../shared/words';

export function AllowedAddresses({ allowedIps }: { allowedIps: string[] }): ReactNode {
  const form = useSavedForm({ allowedIps: allowedIps.join('\n') });

  function save(values: typeof form.values): Promise<unknown> {
    const body = { allowedIps: splitList(values.allowedIps) };
    return change(api.PATCH('/api/v1/orgs/allowed-ips', { body }));
  }

  return (
    <Section
      title="IP allowlist"
      description="Where the ingestion key may be used from. With none listed, it works from anywhere."
    >
      <Form
        form={form}
        onSubmit={save}
        doneMessage="Saved."
        readOnly={!useCan('PATCH /api/v1/orgs/allowed-ips')}
      >
        <Textarea
          label="Addresses"
          placeholder="Any address"
          description="One a line: IPv4, IPv6, or a range such as 203.0.113.0/24."
          rows={3}
          resize="vertical"
          spellCheck={false}
          {...form.getInputProps('allowedIps')}
        />
      </Form>
    </Section>
  );
}
