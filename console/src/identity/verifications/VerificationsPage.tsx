import type { ReactNode } from 'react';
import { ChoiceFilter, FilterBar, SearchFilter } from '../../shared/FilterBar';
import { useFilters } from '../../shared/filters';
import { Page } from '../../shared/Page';
import { PagedTable } from '../../shared/PagedTable';
import { choicesOf } from '../../shared/words';
import { IdentityKeysLink } from '../IdentityKeysLink';
import { type Environment, ENVIRONMENTS } from '../tags';
import { VERIFICATION_COLUMNS } from './columns';
import { useVerifications, type VerificationItem } from './verification';

const STATUSES: VerificationItem['status'][] = ['pending', 'in_review', 'completed', 'expired'];
const DECISIONS: VerificationItem['decision'][] = ['approve', 'review', 'reject'];

export function VerificationsPage(): ReactNode {
  const filters = useFilters();
  const { search, environment, status, decision } = filters.values;
  const verifications = useVerifications({
    search,
    environment: environment as Environment | undefined,
    status: status as VerificationItem['status'] | undefined,
    decision: decision as VerificationItem['decision'] | undefined,
    page: filters.page,
  });
  return (
    <Page
      title="Verifications"
      description="People and businesses, newest first."
      actions={<IdentityKeysLink />}
    >
      <FilterBar filters={filters} days={false}>
        <SearchFilter filters={filters} name="search" label="Search" hint="Name, reference or ID" />
        <ChoiceFilter
          filters={filters}
          name="environment"
          label="Environment"
          choices={choicesOf(ENVIRONMENTS)}
        />
        <ChoiceFilter
          filters={filters}
          name="status"
          label="Status"
          choices={choicesOf(STATUSES)}
        />
        <ChoiceFilter
          filters={filters}
          name="decision"
          label="Decision"
          choices={choicesOf(DECISIONS)}
        />
      </FilterBar>
      <PagedTable
        label="Verifications"
        query={verifications}
        columns={VERIFICATION_COLUMNS}
        empty={
          filters.isFiltered
            ? 'No verifications match.'
            : 'No verifications yet. Your system asks for one with an identity key.'
        }
        onPage={filters.setPage}
      />
    </Page>
  );
}
