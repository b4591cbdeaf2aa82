import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useRead } from '../../api/client';
import type { Column } from '../../shared/DataTable';
import { ChoiceFilter, FilterBar, SearchFilter } from '../../shared/FilterBar';
import { useFilters } from '../../shared/filters';
import { LinkButton } from '../../shared/LinkButton';
import { Page } from '../../shared/Page';
import { PagedTable } from '../../shared/PagedTable';
import { PageLink } from '../../shared/PageLink';
import { Section } from '../../shared/Section';
import { Time } from '../../shared/Time';
import { choicesOf } from '../../shared/words';
import { Countdown } from '../deadlines/Countdown';
import { DeadlinesSection } from '../deadlines/DeadlinesSection';
import { type Filing, KIND_NAMES } from '../filing';
import { STATUS_TONES, StatusTag } from './StatusTag';

const KINDS = Object.entries(KIND_NAMES).map(([value, label]) => ({ value, label }));

const COLUMNS: Column<Filing>[] = [
  {
    title: 'Reference',
    cell: ({ id, reference }) => <PageLink to={`/filings/${id}`}>{reference}</PageLink>,
  },
  { title: 'Version', cell: ({ version }) => version },
  { title: 'Kind', cell: ({ kind }) => KIND_NAMES[kind] },
  {
    title: 'Status',
    cell: ({ status, superseded }) => <StatusTag status={status} superseded={superseded} />,
  },
  { title: 'Payments', align: 'right', cell: ({ transactionCount }) => transactionCount },
  { title: 'Generated', cell: ({ createdAt }) => <Time value={createdAt} /> },
  { title: 'Time left', align: 'right', cell: ({ deadline }) => <Countdown deadline={deadline} /> },
];

export function FilingsPage(): ReactNode {
  return (
    <Page
      title="Filings"
      description="Reports to your regulator. Maigadi writes each file, and you submit it."
      actions={
        <>
          <LinkButton to="/filings/reportable">Reportable payments</LinkButton>
          <LinkButton to="/filings/settings">Filing settings</LinkButton>
        </>
      }
    >
      <DeadlinesSection />
      <Register />
    </Page>
  );
}

function Register(): ReactNode {
  const filters = useFilters();
  const { kind, status, reference } = filters.values;
  const query = {
    kind: kind as Filing['kind'] | undefined,
    status: status as Filing['status'] | undefined,
    reference: reference?.toUpperCase(),
    page: filters.page,
  };
  const filings = useRead(
    'get',
    '/api/v1/regulatory-filings',
    { params: { query } },
    { placeholderData: keepPreviousData },
  );
  return (
    <Section title="Register">
      <FilterBar filters={filters} days={false}>
        <SearchFilter
          filters={filters}
          name="reference"
          label="Reference"
          hint="In full, such as STR-000042"
        />
        <ChoiceFilter filters={filters} name="kind" label="Kind" choices={KINDS} />
        <ChoiceFilter
          filters={filters}
          name="status"
          label="Status"
          choices={choicesOf(Object.keys(STATUS_TONES))}
        />
      </FilterBar>
      <PagedTable
        label="Filings"
        query={filings}
        columns={COLUMNS}
        empty={
          filters.isFiltered
            ? 'No filings match.'
            : 'No filings yet. Prepare an STR from a case, or report the reportable payments.'
        }
        onPage={filters.setPage}
      />
    </Section>
  );
}
