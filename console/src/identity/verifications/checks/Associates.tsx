import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Column, DataTable } from '../../../shared/DataTable';
import { Notice } from '../../../shared/Notice';
import { inWords } from '../../../shared/words';
import type { Check } from '../verification';
import { knownPartsOf, type Owner, type UntracedShare } from './check-result';

const UNTRACED_REASONS: Partial<Record<string, string>> = {
  no_shareholdings: 'The registry gives no shareholdings',
  no_record: 'The registry gave no record of it',
  circular: 'The companies own each other',
  too_many_companies: 'There are too many companies to follow',
};

const SHARE: Column<{ percent: number }> = {
  title: 'Share',
  align: 'right',
  cell: ({ percent }) => `${percent}%`,
};

const OWNER_COLUMNS: Column<Owner>[] = [
  nameColumn('Owner'),
  { title: 'Held through', cell: ({ through }) => through.join(', ') || '–' },
  SHARE,
];

const UNTRACED_COLUMNS: Column<UntracedShare>[] = [
  nameColumn('Untraced'),
  { title: 'Why', cell: ({ reason }) => UNTRACED_REASONS[reason] ?? inWords(reason) },
  SHARE,
];

/** A business's directors or owners, where the check found any. */
export function Associates({ check }: { check: Check }): ReactNode {
  const { directors, owners, untraced = [], threshold_percent, screening } = knownPartsOf(check);
  const unscreened = (screening?.coverage_gaps ?? []).map(inWords);
  return (
    <>
      {directors && (
        <DataTable
          label="Directors"
          rows={directors}
          columns={[nameColumn('Director')]}
          empty="The registry names no active director."
        />
      )}
      {owners && <Text c="dimmed">People who hold {threshold_percent}% or more.</Text>}
      {owners && (
        <DataTable label="Owners" rows={owners} columns={OWNER_COLUMNS} empty="Nobody was found." />
      )}
      {untraced.length > 0 && (
        <DataTable label="Untraced shares" rows={untraced} columns={UNTRACED_COLUMNS} />
      )}
      {unscreened.length > 0 && (
        <Notice tone="warn">
          These people were not screened against: {unscreened.join(', ')}.
        </Notice>
      )}
    </>
  );
}

function nameColumn(title: string): Column<{ name: string }> {
  return { title, cell: ({ name }) => <bdi className="wraps">{name}</bdi> };
}
