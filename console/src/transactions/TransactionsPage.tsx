import { Text } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useRead } from '../api/client';
import { useMe } from '../api/me';
import { DataTable } from '../shared/DataTable';
import { ChoiceFilter, FilterBar, SearchFilter } from '../shared/FilterBar';
import { FilterChips } from '../shared/FilterChips';
import { useFilters } from '../shared/filters';
import { useDayRange } from '../shared/format';
import { Loaded } from '../shared/Loaded';
import { Page } from '../shared/Page';
import { PageLink } from '../shared/PageLink';
import { Pager } from '../shared/Pager';
import { choicesOf } from '../shared/words';
import { CHANNELS, paymentFilterOf } from './choices';
import { TRANSACTION_COLUMNS } from './columns';
import { type Decision, DECISION_TONES } from './DecisionTag';
import { ImportLink } from './ImportLink';
import { Stats } from './Stats';

const NONE_YET = (
  <>
    No transactions yet.{' '}
    <PageLink to="/get-started" underline="always">
      Send the first one
    </PageLink>
    .
  </>
);

export function TransactionsPage(): ReactNode {
  const filters = useFilters();
  const { search, decision, finalDecision, flagged, customerId, importId } = filters.values;
  const query = {
    search,
    customerId,
    importId,
    decision: decision as Decision | undefined,
    finalDecision: finalDecision as Decision | undefined,
    flagged: flagged as 'true' | 'false' | undefined,
    ...paymentFilterOf(filters),
    page: filters.page,
    ...useDayRange(filters.values),
  };
  const transactions = useRead(
    'get',
    '/api/v1/transactions',
    { params: { query } },
    { placeholderData: keepPreviousData },
  );
  return (
    <Page title="Transactions" description={`Times are in ${useMe().organization.timezone}.`}>
      <Stats />
      <FilterBar filters={filters}>
        <SearchFilter
          filters={filters}
          name="search"
          label="Search"
          hint="ID, reference, name or account"
        />
        <ChoiceFilter
          filters={filters}
          name="decision"
          label="Decision"
          choices={choicesOf(Object.keys(DECISION_TONES))}
        />
        <ChoiceFilter
          filters={filters}
          name="channel"
          label="Channel"
          choices={choicesOf(CHANNELS)}
        />
      </FilterBar>
      <FilterChips
        filters={filters}
        names={['flagged', 'finalDecision', 'direction', 'ruleFamily']}
      />
      {customerId && (
        <Text c="dimmed" className="wraps">
          Only customer {customerId}.
        </Text>
      )}
      {importId && (
        <Text c="dimmed">
          Only the payments of <ImportLink id={importId}>one import</ImportLink>.
        </Text>
      )}
      <Loaded query={transactions}>
        {(page) => (
          <>
            <DataTable
              label="Transactions"
              rows={page.data}
              columns={TRANSACTION_COLUMNS}
              empty={filters.isFiltered || page.total > 0 ? 'No transactions match.' : NONE_YET}
            />
            <Pager of={page} onChange={filters.setPage} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
