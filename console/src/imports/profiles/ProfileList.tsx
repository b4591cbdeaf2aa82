import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api, change, type Schemas, useRead } from '../../api/client';
import { useCan } from '../../api/me';
import { ConfirmButton } from '../../shared/ConfirmButton';
import { type Column, DataTable } from '../../shared/DataTable';
import { Loaded } from '../../shared/Loaded';
import { Section } from '../../shared/Section';
import { Time } from '../../shared/Time';
import { RenameDialog } from './RenameDialog';

type Profile = Schemas['ProfileResponse'];

const COLUMNS: Column<Profile>[] = [
  { title: 'Name', cell: ({ name }) => <span className="wraps">{name}</span> },
  { title: 'Source', cell: ({ sourceKey }) => <span className="wraps">{sourceKey ?? '–'}</span> },
  {
    title: 'Headers',
    cell: ({ sampleHeaders }) => (
      <Text c="dimmed" truncate maw={340} title={sampleHeaders.join(', ')}>
        {sampleHeaders.join(', ')}
      </Text>
    ),
  },
  {
    title: 'Last used',
    cell: ({ lastUsedAt }) => (lastUsedAt ? <Time value={lastUsedAt} /> : 'Never'),
  },
];

export function ProfileList(): ReactNode {
  const profiles = useRead('get', '/api/v1/transactions/imports/mapping-profiles');
  const actions: Column<Profile> = {
    title: 'Actions',
    align: 'right',
    cell: (profile) => profile.id && <ProfileActions id={profile.id} name={profile.name} />,
  };
  return (
    <Section
      title="Profiles"
      description="A saved mapping is suggested for a file with the same source or headers."
    >
      <Loaded query={profiles}>
        {({ data }) => (
          <DataTable
            label="Profiles"
            rows={data}
            columns={[...COLUMNS, actions]}
            empty="No profiles yet. You can save one as you start an import."
          />
        )}
      </Loaded>
    </Section>
  );
}

function ProfileActions({ id, name }: { id: string; name: string }): ReactNode {
  const [isRenaming, setRenaming] = useState(false);
  const canDelete = useCan('DELETE /api/v1/transactions/imports/mapping-profiles/{id}');
  const remove = (): Promise<unknown> =>
    change(
      api.DELETE('/api/v1/transactions/imports/mapping-profiles/{id}', {
        params: { path: { id } },
      }),
    );
  return (
    <Group gap="xs" justify="end" wrap="nowrap">
      <Button variant="default" size="xs" onClick={() => setRenaming(true)}>
        Rename
      </Button>
      {canDelete && (
        <ConfirmButton
          label="Delete"
          question={`Delete the profile ${name}?`}
          consequence="It is no longer suggested. Runs that used it are not changed."
          action={remove}
        />
      )}
      {isRenaming && <RenameDialog id={id} name={name} onClose={() => setRenaming(false)} />}
    </Group>
  );
}
