import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, change, useRead } from '../api/client';
import { ConfirmButton } from '../shared/ConfirmButton';
import { DataTable } from '../shared/DataTable';
import { Loaded } from '../shared/Loaded';
import { Section } from '../shared/Section';
import { Tag } from '../shared/Tag';
import { Time } from '../shared/Time';

export function LoginsSection(): ReactNode {
  return (
    <Section title="Logins" description="Where you are logged in now.">
      <Loaded query={useRead('get', '/api/v1/auth/logins')}>
        {({ data }) => (
          <DataTable
            label="Current logins"
            rows={data}
            columns={[
              {
                title: 'Browser',
                cell: ({ userAgent }) => (
                  <Text truncate maw={240} title={userAgent ?? undefined}>
                    {userAgent ?? 'Unknown'}
                  </Text>
                ),
              },
              { title: 'Address', cell: (login) => login.ipAddress },
              { title: 'Last used', cell: (login) => <Time value={login.lastSeenAt} /> },
              {
                title: 'Actions',
                align: 'right',
                cell: ({ id, current }) =>
                  current ? (
                    <Tag tone="good">This login</Tag>
                  ) : (
                    <ConfirmButton
                      label="End login"
                      question="End this login?"
                      consequence="That browser will have to log in again."
                      action={() =>
                        change(api.DELETE('/api/v1/auth/logins/{id}', { params: { path: { id } } }))
                      }
                    />
                  ),
              },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}
