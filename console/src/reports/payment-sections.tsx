import type { ReactNode } from 'react';
import { DataTable } from '../shared/DataTable';
import { formatMoney, formatShare } from '../shared/format';
import { Notice } from '../shared/Notice';
import { Section } from '../shared/Section';
import { countOf, inWords } from '../shared/words';
import { DECISION_TONES } from '../transactions/DecisionTag';
import { Count, Meter } from './cells';
import type { SectionProps, Summary } from './report';

export function DecisionsSection({ report: { summary, charts }, links }: SectionProps): ReactNode {
  const most = summary.transactions;
  return (
    <Section
      title="Decisions"
      description="As first answered, and now that held payments have moved."
    >
      <DataTable
        label="Decisions"
        rows={charts.decisions}
        columns={[
          { title: 'Decision', cell: ({ decision }) => inWords(decision) },
          {
            title: 'Share',
            cell: ({ decision, transactions }) => (
              <Meter of={transactions} most={most} tone={DECISION_TONES[decision]}>
                {formatShare(transactions / most)}
              </Meter>
            ),
          },
          {
            title: 'First',
            align: 'right',
            cell: ({ decision, transactions }) => (
              <Count of={transactions} to={links.transactions({ decision })} />
            ),
          },
          {
            title: 'Now',
            align: 'right',
            cell: ({ decision, final }) => (
              <Count of={final} to={links.transactions({ finalDecision: decision })} />
            ),
          },
        ]}
      />
    </Section>
  );
}

export function ChannelsSection({ report: { summary, charts }, links }: SectionProps): ReactNode {
  const most = summary.transactions;
  return (
    <Section title="Channels">
      <DataTable
        label="Channels"
        rows={charts.channels}
        empty="No transactions."
        columns={[
          { title: 'Channel', cell: ({ channel }) => inWords(channel) },
          {
            title: 'Share',
            cell: ({ transactions }) => (
              <Meter of={transactions} most={most}>
                {formatShare(transactions / most)}
              </Meter>
            ),
          },
          {
            title: 'Transactions',
            align: 'right',
            cell: ({ channel, transactions }) => (
              <Count of={transactions} to={links.transactions({ channel })} />
            ),
          },
          {
            title: 'Flagged',
            align: 'right',
            cell: ({ channel, flagged }) => (
              <Count of={flagged} to={links.transactions({ channel, flagged: 'true' })} />
            ),
          },
        ]}
      />
    </Section>
  );
}

export function Unconverted({ summary }: { summary: Summary }): ReactNode {
  if (summary.unconverted.length === 0) return null;
  const amounts = summary.unconverted.map(
    ({ currency, value, transactions }) =>
      `${formatMoney(value, currency)} in ${countOf(transactions, 'payment')}`,
  );
  return (
    <Notice tone="warn">
      Counted, but left out of the values for lack of a rate to {summary.currency}:{' '}
      {amounts.join('; ')}.
    </Notice>
  );
}
