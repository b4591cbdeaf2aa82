import { Button, Modal } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import { createQuerySerializer } from 'openapi-fetch';
import { type ReactNode, useState } from 'react';
import { api, bodyOf, type Schemas, useRead } from '../api/client';
import { useOrganization } from '../api/organization';
import { ActionButton } from '../shared/ActionButton';
import { DataTable } from '../shared/DataTable';
import { ChoiceFilter, FilterBar, SearchFilter } from '../shared/FilterBar';
import { useFilters } from '../shared/filters';
import { useDayRange } from '../shared/format';
import { Loaded } from '../shared/Loaded';
import { Notice } from '../shared/Notice';
import { Page } from '../shared/Page';
import { Pager } from '../shared/Pager';
import { Time } from '../shared/Time';
import { inWords, nameOf } from '../shared/words';
import { type AuditEntry, EntryDetails } from './EntryDetails';

export function AuditLogPage(): ReactNode {
  const filters = useFilters();
  const { action, actorId } = filters.values;
  const criteria = { action, actorId, ...useDayRange(filters.values) };
  const query = { ...criteria, page: filters.page };
  const entries = useRead(
    'get',
    '/api/v1/orgs/audit-logs',
    { params: { query } },
    { placeholderData: keepPreviousData },
  );
  const members = useOrganization().data?.memberships ?? [];
  const [opened, setOpened] = useState<AuditEntry>();
  const [check, setCheck] = useState<Schemas['ChainCheckResponse']>();
  const actions = (
    <>
      <ActionButton
        label="Check the chain"
        action={() => bodyOf(api.GET('/api/v1/orgs/audit-logs/verify')).then(setCheck)}
      />
      <Button
        component="a"
        variant="default"
        size="xs"
        download
        href={`/api/v1/orgs/audit-logs/export.csv?${createQuerySerializer()(criteria)}`}
      >
        Export CSV
      </Button>
    </>
  );
  return (
    <Page
      title="Audit log"
      description="Every change: who made it, when and from where."
      actions={actions}
    >
      {check && <ChainCheck check={check} />}
      <FilterBar filters={filters}>
        <SearchFilter
          filters={filters}
          name="action"
          label="Action"
          hint="An action or its start, such as member"
        />
        <ChoiceFilter
          filters={filters}
          name="actorId"
          label="Member"
          choices={members.map(({ user }) => ({ value: user.id, label: nameOf(user) }))}
        />
      </FilterBar>
      <Loaded query={entries}>
        {(page) => (
          <>
            <DataTable
              label="Audit entries"
              rows={page.data}
              empty="No entries match."
              columns={[
                { title: 'Time', cell: (entry) => <Time value={entry.createdAt} /> },
                { title: 'Who', cell: (entry) => entry.actorName },
                { title: 'Action', cell: (entry) => entry.action },
                { title: 'Target', cell: (entry) => inWords(entry.targetType) },
                { title: 'Address', cell: (entry) => entry.ipAddress },
                {
                  title: 'Change',
                  align: 'right',
                  cell: (entry) => (
                    <Button variant="default" size="compact-xs" onClick={() => setOpened(entry)}>
                      Details
                    </Button>
                  ),
                },
              ]}
            />
            <Pager of={page} onChange={filters.setPage} />
          </>
        )}
      </Loaded>
      <Modal
        size="lg"
        opened={opened !== undefined}
        onClose={() => setOpened(undefined)}
        title={<b>Audit entry</b>}
      >
        {opened && <EntryDetails entry={opened} />}
      </Modal>
    </Page>
  );
}

function ChainCheck({ check }: { check: Schemas['ChainCheckResponse'] }): ReactNode {
  return check.valid ? (
    <Notice tone="good">
      The chain is intact. Entries checked: {check.checked}. The last hash is {check.headHash}.
    </Notice>
  ) : (
    <Notice tone="bad">
      The chain breaks at entry {check.brokenAt}. The log was altered outside Maigadi.
    </Notice>
  );
}
