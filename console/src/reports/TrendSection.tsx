import { SegmentedControl, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { DataTable } from '../shared/DataTable';
import { useFilters } from '../shared/filters';
import { formatMoney } from '../shared/format';
import { Section } from '../shared/Section';
import { choicesOf } from '../shared/words';
import { Count } from './cells';
import { ColumnChart } from './ColumnChart';
import type { SectionProps } from './report';
import { type Point, pointsOf, type Step } from './trend';

const STEPS: Step[] = ['day', 'week'];
const MAX_DAILY_COLUMNS = 92;

export function TrendSection({ report, links }: SectionProps): ReactNode {
  const filters = useFilters();
  const usual = report.trendSeries.daily.length > MAX_DAILY_COLUMNS ? 'week' : 'day';
  const step = STEPS.find((one) => one === filters.values.by) ?? usual;
  const points = pointsOf(report, step);
  const money = (amount: number): string => formatMoney(amount, report.summary.currency);
  const all = ({ from, to }: Point): string => links.transactions({ from, to });
  const flagged = ({ from, to }: Point): string =>
    links.transactions({ from, to, flagged: 'true' });
  const picker = (
    <SegmentedControl
      size="xs"
      aria-label="Count by"
      data={choicesOf(STEPS)}
      value={step}
      onChange={(next) => filters.set('by', next)}
    />
  );
  return (
    <Section title="Trend" actions={picker}>
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="xl">
        <ColumnChart
          title={`Transactions a ${step}`}
          columns={points.map((point) => ({
            label: point.label,
            count: point.transactions,
            note: money(point.value),
            to: all(point),
          }))}
        />
        <ColumnChart
          title={`Flagged a ${step}`}
          tone="warn"
          columns={points.map((point) => ({
            label: point.label,
            count: point.flagged,
            note: money(point.flaggedValue),
            to: flagged(point),
          }))}
        />
      </SimpleGrid>
      <details className="fold">
        <summary>As a table</summary>
        <div className="tall-list">
          <DataTable
            label={`By ${step}`}
            rows={points}
            columns={[
              { title: 'Period', cell: ({ label }) => label },
              {
                title: 'Transactions',
                align: 'right',
                cell: (one) => <Count of={one.transactions} to={all(one)} />,
              },
              { title: 'Value', align: 'right', cell: ({ value }) => money(value) },
              {
                title: 'Flagged',
                align: 'right',
                cell: (one) => <Count of={one.flagged} to={flagged(one)} />,
              },
              { title: 'Flagged value', align: 'right', cell: (one) => money(one.flaggedValue) },
            ]}
          />
        </div>
      </details>
    </Section>
  );
}
