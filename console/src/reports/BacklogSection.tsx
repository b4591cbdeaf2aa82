import type { ReactNode } from 'react';
import type { Schemas } from '../api/client';
import { type Column, DataTable } from '../shared/DataTable';
import { Section } from '../shared/Section';
import { inWords, nameOf } from '../shared/words';
import { Count } from './cells';
import type { SectionProps } from './report';

const COUNTS = [
  ['openAlerts', 'alerts', 'open'],
  ['overdueAlerts', 'alerts', 'overdue'],
  ['openCases', 'cases', 'open'],
  ['overdueCases', 'cases', 'overdue'],
] as const;

export function BacklogSection({ report: { charts }, links }: SectionProps): ReactNode {
  const counts = COUNTS.map(([field, list, state]): Column<Schemas['AnalystBacklog']> => ({
    title: inWords(field),
    align: 'right',
    cell: (row) => (
      <Count of={row[field]} to={links.backlog(list, state, row.analyst?.id ?? 'nobody')} />
    ),
  }));
  return (
    <Section title="Backlog" description="What is open or escalated now, whatever the period.">
      <DataTable
        label="Backlog"
        rows={charts.backlog}
        empty="Nothing is waiting."
        columns={[
          { title: 'Analyst', cell: ({ analyst }) => (analyst ? nameOf(analyst) : 'Unassigned') },
          ...counts,
        ]}
      />
    </Section>
  );
}
