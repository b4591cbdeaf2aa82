import { Group, SimpleGrid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/client';
import { type Column, DataTable } from '../shared/DataTable';
import { Figure } from '../shared/Figure';
import { formatMoney, formatNumber, formatShare } from '../shared/format';
import { PageLink } from '../shared/PageLink';
import { Time } from '../shared/Time';
import { inWords } from '../shared/words';
import { type Decision, DecisionTag } from '../transactions/DecisionTag';
import { DayChart } from './DayChart';
import type { Impact } from './rule';

const EXAMPLE_COLUMNS: Column<Schemas['ImpactExample']>[] = [
  {
    title: 'Payment',
    cell: ({ transactionId, timestamp }) => (
      <PageLink to={`/transactions/${transactionId}`}>
        <Time value={timestamp} />
      </PageLink>
    ),
  },
  { title: 'Amount', align: 'right', cell: (one) => formatMoney(one.amount, one.currency) },
  { title: 'Decision', cell: ({ from, to }) => <Move from={from} to={to} /> },
  { title: 'Its alert', cell: ({ alertStatus }) => (alertStatus ? inWords(alertStatus) : '–') },
  {
    title: 'What was seen',
    cell: ({ explanation }) => <span className="wraps">{explanation ?? 'No longer matches.'}</span>,
  },
];

interface Props {
  impact: Impact;
  /** Tells its parts from those of another on the same page. */
  name: string;
  evaluated?: number;
}

export function ImpactView({ impact, name, evaluated }: Props): ReactNode {
  const { matched, decisionChanges, examples } = impact;
  return (
    <Stack>
      <Figures impact={impact} evaluated={evaluated} />
      {decisionChanges.length > 0 && (
        <Group gap="lg">
          {decisionChanges.map(({ from, to, count }) => (
            <Group key={`${from} ${to}`} gap={6} className="figures">
              <Move from={from} to={to} /> {formatNumber(count)}
            </Group>
          ))}
        </Group>
      )}
      {matched > 0 && <DayChart days={impact.days} />}
      {examples.length > 0 && (
        <div className="tall-list">
          <DataTable label={`${name} examples`} rows={examples} columns={EXAMPLE_COLUMNS} />
        </div>
      )}
    </Stack>
  );
}

function Figures({ impact, evaluated }: Omit<Props, 'name'>): ReactNode {
  const { addedAlerts, removedAlerts, confirmedAlerts, falseAlerts } = impact;
  const fewer = removedAlerts > 0 ? `, ${formatNumber(removedAlerts)} gone` : '';
  return (
    <SimpleGrid cols={{ base: 2, md: 4 }} spacing="sm">
      <Figure label="Matched" value={formatNumber(impact.matched)}>
        {evaluated !== undefined && `of ${formatNumber(evaluated)} evaluated`}
      </Figure>
      <Figure label="Decisions that would change" value={formatNumber(impact.changedDecisions)} />
      <Figure label="Alerts a day" value={formatNumber(impact.alertsPerDay)}>
        {`${formatNumber(impact.alerts)} in all, ${formatNumber(addedAlerts)} new${fewer}`}
      </Figure>
      <Figure label="Precision" value={formatShare(impact.precision)}>
        {`${formatNumber(confirmedAlerts)} confirmed, ${formatNumber(falseAlerts)} false`}
      </Figure>
    </SimpleGrid>
  );
}

function Move({ from, to }: { from: Decision; to: Decision }): ReactNode {
  return (
    <Group gap={4} wrap="nowrap">
      <DecisionTag decision={from} />
      {from !== to && (
        <>
          to <DecisionTag decision={to} />
        </>
      )}
    </Group>
  );
}
