import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Column } from '../../shared/DataTable';
import { useFilters } from '../../shared/filters';
import { formatNumber } from '../../shared/format';
import { PagedTable } from '../../shared/PagedTable';
import { PageLink } from '../../shared/PageLink';
import { Section } from '../../shared/Section';
import { Time } from '../../shared/Time';
import { RunProgress, RunStatus } from './progress';
import { nameOfRun, type Run, useRuns } from './run';

const COLUMNS: Column<Run>[] = [
  {
    title: 'File',
    cell: (run) => (
      <>
        <PageLink to={`/imports/${run.id}`} display="block" truncate maw={220}>
          {nameOfRun(run)}
        </PageLink>
        <Text size="xs" c="dimmed" truncate maw={220}>
          {run.sourceLabel}
        </Text>
      </>
    ),
  },
  { title: 'Started', cell: (run) => <Time value={run.createdAt} /> },
  { title: 'Status', cell: (run) => <RunStatus run={run} /> },
  { title: 'Progress', cell: (run) => <RunProgress run={run} /> },
  { title: 'Imported', align: 'right', cell: (run) => formatNumber(run.validRows) },
  { title: 'Invalid', align: 'right', cell: (run) => formatNumber(run.invalidRows) },
  { title: 'Duplicate', align: 'right', cell: (run) => formatNumber(run.duplicateRows) },
  { title: 'Flagged', align: 'right', cell: (run) => formatNumber(run.flaggedRows) },
];

export function RunList(): ReactNode {
  const { page, setPage } = useFilters();
  return (
    <Section title="Runs">
      <PagedTable
        label="Runs"
        query={useRuns(page)}
        columns={COLUMNS}
        empty="No file has been imported yet."
        onPage={setPage}
      />
    </Section>
  );
}
