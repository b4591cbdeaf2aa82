import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Schemas, useRead } from '../../api/client';
import type { Column } from '../../shared/DataTable';
import { ChoiceFilter, FilterBar } from '../../shared/FilterBar';
import { useFilters } from '../../shared/filters';
import { LinkButton } from '../../shared/LinkButton';
import { Notice } from '../../shared/Notice';
import { Page } from '../../shared/Page';
import { PagedTable } from '../../shared/PagedTable';
import { PageLink } from '../../shared/PageLink';
import { Tag } from '../../shared/Tag';
import { countOf, withoutBlanks } from '../../shared/words';
import { Countdown } from '../deadlines/Countdown';
import { KIND_NAMES, THRESHOLD_KINDS } from '../filing';
import { PAYMENT_COLUMNS } from '../report/payment-columns';

type Reportable = Schemas['ReportablePayment'];

const KINDS = [
  ...THRESHOLD_KINDS.map((value) => ({ value, label: KIND_NAMES[value] })),
  { value: 'UNCHECKED', label: 'Unchecked' },
];
const REPORTED = [
  { value: 'false', label: 'Not yet' },
  { value: 'true', label: 'Yes' },
];

const COLUMNS: Column<Reportable>[] = [
  ...PAYMENT_COLUMNS,
  {
    title: 'Kind',
    cell: ({ kind }) => (kind === 'UNCHECKED' ? <Tag hollow>Unchecked</Tag> : kind),
  },
  {
    title: 'Report or time left',
    align: 'right',
    cell: ({ reference, deadline }) =>
      reference ? (
        <PageLink to={`/filings?reference=${reference}`}>{reference}</PageLink>
      ) : (
        <Countdown deadline={deadline} />
      ),
  },
];

export function ReportablePage(): ReactNode {
  const filters = useFilters();
  const { kind, reported, from, to } = filters.values;
  const query = {
    kind: kind as Reportable['kind'] | undefined,
    reported: reported as 'true' | 'false' | undefined,
    startDate: from,
    endDate: to,
    page: filters.page,
  };
  const payments = useRead(
    'get',
    '/api/v1/regulatory-filings/reportable',
    { params: { query } },
    { placeholderData: keepPreviousData },
  );
  const unchecked = payments.data?.unchecked ?? 0;
  const searchFor = (wanted: string): string =>
    new URLSearchParams({
      kind: wanted,
      ...withoutBlanks({ from: from ?? '', to: to ?? '' }),
    }).toString();
  return (
    <Page
      title="Reportable payments"
      description="Payments that reached a reporting threshold, oldest first. The last 30 days, unless you choose others."
      actions={THRESHOLD_KINDS.map((one) => (
        <LinkButton key={one} to={`/filings/new?${searchFor(one)}`}>
          Prepare {one}
        </LinkButton>
      ))}
    >
      {unchecked > 0 && (
        <Notice tone="warn">
          {countOf(unchecked, 'payment')} had no exchange rate, and could not be held against a
          threshold.{' '}
          <PageLink to={`?${searchFor('UNCHECKED')}`} c="inherit" underline="always">
            See what is unchecked
          </PageLink>
        </Notice>
      )}
      <FilterBar filters={filters}>
        <ChoiceFilter
          filters={filters}
          name="kind"
          label="Kind"
          choices={KINDS}
          unset="CTR and FTR"
        />
        <ChoiceFilter filters={filters} name="reported" label="In a report" choices={REPORTED} />
      </FilterBar>
      <PagedTable
        label="Reportable payments"
        query={payments}
        columns={COLUMNS}
        empty="No such payments in this period."
        onPage={filters.setPage}
      />
    </Page>
  );
}
