import { Button } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useRead } from '../../api/client';
import { useCan } from '../../api/me';
import { ChoiceFilter, FilterBar, SearchFilter } from '../../shared/FilterBar';
import { useFilters } from '../../shared/filters';
import { Loaded } from '../../shared/Loaded';
import { Page } from '../../shared/Page';
import { Pager } from '../../shared/Pager';
import { choicesOf } from '../../shared/words';
import { AddEntryDialog } from './AddEntryDialog';
import { ENTRY_TYPES, type OwnEntry, useListNames } from './own-entry';
import { OwnEntryTable } from './OwnEntryTable';
import { UploadDialog } from './UploadDialog';

export function OwnListPage(): ReactNode {
  const filters = useFilters();
  const { search, type, list } = filters.values;
  const query = { search, list, type: type as OwnEntry['type'] | undefined, page: filters.page };
  const lists = useListNames().map((name) => ({ value: name, label: name }));
  const entries = useRead(
    'get',
    '/api/v1/screening/own-entries',
    { params: { query } },
    { placeholderData: keepPreviousData },
  );
  return (
    <Page
      title="Own list"
      description="The names, accounts, BVNs, devices, IP addresses and wallets that you watch for, and the named lists that your rules look at."
      actions={<AddButtons />}
    >
      <FilterBar filters={filters} days={false}>
        <SearchFilter filters={filters} name="search" label="Search" hint="Value or reason" />
        <ChoiceFilter filters={filters} name="type" label="Type" choices={choicesOf(ENTRY_TYPES)} />
        {lists.length > 0 && (
          <ChoiceFilter filters={filters} name="list" label="List" choices={lists} />
        )}
      </FilterBar>
      <Loaded query={entries}>
        {(page) => (
          <>
            <OwnEntryTable
              entries={page.data}
              empty={
                filters.isFiltered || page.total > 0
                  ? 'No entries match.'
                  : 'Nothing is listed yet.'
              }
            />
            <Pager of={page} onChange={filters.setPage} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function AddButtons(): ReactNode {
  const canAdd = useCan('POST /api/v1/screening/own-entries');
  const canUpload = useCan('POST /api/v1/screening/own-entries/upload');
  const [dialog, setDialog] = useState<'add' | 'upload'>();
  const close = (): void => setDialog(undefined);
  return (
    <>
      {canUpload && (
        <Button size="xs" variant="default" onClick={() => setDialog('upload')}>
          Upload CSV
        </Button>
      )}
      {canAdd && (
        <Button size="xs" onClick={() => setDialog('add')}>
          Add an entry
        </Button>
      )}
      {dialog === 'add' && <AddEntryDialog onClose={close} />}
      {dialog === 'upload' && <UploadDialog onClose={close} />}
    </>
  );
}
