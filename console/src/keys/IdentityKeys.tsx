import { NativeSelect, SimpleGrid } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { api, change, type Schemas, useRead } from '../api/client';
import { useCan } from '../api/me';
import { ConfirmButton } from '../shared/ConfirmButton';
import { Form } from '../shared/Form';
import { RequiredInput } from '../shared/inputs';
import { PagedTable } from '../shared/PagedTable';
import { Secret } from '../shared/Secret';
import { Section } from '../shared/Section';
import { Tag } from '../shared/Tag';
import { Time } from '../shared/Time';
import { choicesOf, inWords } from '../shared/words';

type NewKey = Schemas['IdentityKeyRequest'];

const ENVIRONMENTS: NewKey['environment'][] = ['sandbox', 'production'];

export function IdentityKeys(): ReactNode {
  const canManage = useCan('POST /api/v1/orgs/identity-keys');
  const form = useForm<NewKey>({ initialValues: { name: '', environment: 'sandbox' } });
  const [page, setPage] = useState(1);
  const keys = useRead('get', '/api/v1/orgs/identity-keys', { params: { query: { page } } });
  const [created, setCreated] = useState<{ id: string; apiKey: string }>();

  async function create(body: NewKey): Promise<void> {
    setCreated(await change(api.POST('/api/v1/orgs/identity-keys', { body })));
    form.setValues({ name: '' });
  }

  async function revoke(id: string): Promise<void> {
    await change(api.DELETE('/api/v1/orgs/identity-keys/{id}', { params: { path: { id } } }));
    if (id === created?.id) setCreated(undefined);
  }

  return (
    <Section
      id="identity-keys"
      title="Identity keys"
      description="For the identity API, under /v1. A sandbox key gets simulated answers, free. A production key uses your providers and your wallet."
    >
      <PagedTable
        label="Identity keys"
        query={keys}
        onPage={setPage}
        empty="No identity keys yet."
        columns={[
          { title: 'Name', cell: (key) => key.name },
          { title: 'Key', cell: (key) => `…${key.hint}` },
          { title: 'Environment', cell: (key) => <Tag>{inWords(key.environment)}</Tag> },
          { title: 'Created', cell: (key) => <Time value={key.createdAt} /> },
          {
            title: 'Status',
            cell: (key) => (key.revokedAt ? <Tag>Revoked</Tag> : <Tag tone="good">Active</Tag>),
          },
          canManage && {
            title: 'Actions',
            align: 'right',
            cell: ({ id, name, revokedAt }) =>
              !revokedAt && (
                <ConfirmButton
                  label="Revoke"
                  question={`Revoke ${name}?`}
                  consequence="It stops working at once."
                  action={() => revoke(id)}
                />
              ),
          },
        ]}
      />
      <Secret name="identity key" value={created?.apiKey} />
      {canManage && (
        <Form form={form} onSubmit={create} submitLabel="Create key">
          <SimpleGrid cols={{ sm: 2 }}>
            <RequiredInput label="Name" {...form.getInputProps('name')} />
            <NativeSelect
              label="Environment"
              data={choicesOf(ENVIRONMENTS)}
              {...form.getInputProps('environment')}
            />
          </SimpleGrid>
        </Form>
      )}
    </Section>
  );
}
