import { Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api, change } from '../api/client';
import { useCan } from '../api/me';
import { ActionButton } from '../shared/ActionButton';
import { ConfirmButton } from '../shared/ConfirmButton';
import { Secret } from '../shared/Secret';
import { Section } from '../shared/Section';
import { Tag } from '../shared/Tag';

export function IngestionKey({ exists }: { exists: boolean }): ReactNode {
  const canManage = useCan('POST /api/v1/orgs/api-key/rotate');
  const [newKey, setNewKey] = useState<string>();
  const show = ({ apiKey }: { apiKey: string }): void => setNewKey(apiKey);
  return (
    <Section
      title="Ingestion key"
      description="Your backend sends it as x-api-key with each payment."
      actions={exists ? <Tag tone="good">Active</Tag> : <Tag tone="warn">No key</Tag>}
    >
      {exists && <Secret name="ingestion key" value={newKey} />}
      {canManage && exists && (
        <Group gap="xs">
          <ConfirmButton
            label="Rotate key"
            question="Rotate the ingestion key?"
            consequence="The present key stops working at once. Payments are refused until your backend has the new one."
            action={() => change(api.POST('/api/v1/orgs/api-key/rotate')).then(show)}
          />
          <ConfirmButton
            label="Delete key"
            question="Delete the ingestion key?"
            consequence="Every payment is refused until you generate another."
            action={() =>
              change(api.DELETE('/api/v1/orgs/api-key')).then(() => setNewKey(undefined))
            }
          />
        </Group>
      )}
      {canManage && !exists && (
        <ActionButton
          label="Generate key"
          action={() => change(api.POST('/api/v1/orgs/api-key/generate')).then(show)}
        />
      )}
    </Section>
  );
}
