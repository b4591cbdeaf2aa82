import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { ChoiceFilter, FilterBar, SearchFilter } from '../../shared/FilterBar';
import { useFilters } from '../../shared/filters';
import { Page } from '../../shared/Page';
import { PagedTable } from '../../shared/PagedTable';
import { PageLink } from '../../shared/PageLink';
import { choicesOf, countOf } from '../../shared/words';
import { VERIFICATION_COLUMNS } from './columns';
import { reviewQueuePath, useVerifications } from './verification';

const COLUMNS = VERIFICATION_COLUMNS.filter(({ title }) => !['Status', 'Decision'].includes(title));

export function ReviewQueuePage(): ReactNode {
  const filters = useFilters();
  const { search } = filters.values;
  const environment = filters.values.environment === 'sandbox' ? 'sandbox' : 'production';
  const verifications = useVerifications({
    status: 'in_review',
    environment,
    search,
    page: filters.page,
  });
  return (
    <Page
      title="Review queue"
      description="Verifications that wait for someone to approve or reject them, newest first."
    >
      <FilterBar filters={filters} days={false}>
        <SearchFilter filters={filters} name="search" label="Search" hint="Name, reference or ID" />
        <ChoiceFilter
          filters={filters}
          name="environment"
          label="Environment"
          unset="Production"
          choices={choicesOf(['sandbox'])}
        />
      </FilterBar>
      <PagedTable
        label="Review queue"
        query={verifications}
        columns={COLUMNS}
        empty={search ? 'No verifications match.' : `Nothing in ${environment} waits for a review.`}
        onPage={filters.setPage}
      />
      {environment === 'production' && verifications.data?.total === 0 && !search && <InSandbox />}
    </Page>
  );
}

/** Someone who is trying the product has only sandbox verifications, and would find no work. */
function InSandbox(): ReactNode {
  const total = useVerifications({ status: 'in_review', environment: 'sandbox' }).data?.total;
  if (!total) return null;
  return (
    <Text ta="center">
      <PageLink to={reviewQueuePath('sandbox')}>
        Review {countOf(total, 'sandbox verification')}
      </PageLink>
    </Text>
  );
}
