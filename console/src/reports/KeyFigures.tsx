import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/client';
import { Figure } from '../shared/Figure';
import { formatMoney, formatNumber, formatShare } from '../shared/format';
import type { SectionProps } from './report';
import { formatDuration } from './wording';

export function PaymentFigures({ report: { summary }, links }: SectionProps): ReactNode {
  const { transactions, flagged, blocked, exact, alerts } = summary;
  const money = (amount: string): string => formatMoney(amount as `${number}`, summary.currency);
  return (
    <SimpleGrid cols={{ base: 1, xs: 2, md: 4 }} spacing="sm">
      <Figure label="Transactions" value={formatNumber(transactions)} to={links.transactions()}>
        {money(exact.value)}
      </Figure>
      <Figure
        label="Flagged"
        value={formatNumber(flagged)}
        to={links.transactions({ flagged: 'true' })}
      >
        {money(exact.flaggedValue)} · {formatShare(flagged / transactions)} of payments
      </Figure>
      <Figure
        label="Blocked"
        value={formatNumber(blocked)}
        to={links.transactions({ finalDecision: 'BLOCK' })}
      >
        {money(exact.blockedValue)}
      </Figure>
      <Figure label="Alerts" value={formatNumber(alerts.alerts)} to={links.alerts()}>
        {formatNumber(alerts.open)} open
      </Figure>
    </SimpleGrid>
  );
}

export function WorkFigures({ report: { summary }, links }: SectionProps): ReactNode {
  const { alerts, timeToClose, slaBreaches } = summary;
  const closed = { state: 'closed' };
  return (
    <SimpleGrid cols={{ base: 1, xs: 2, md: 4 }} spacing="sm">
      <Figure
        label="False-positive rate"
        value={formatShare(alerts.falsePositiveRate)}
        to={links.alerts({ show: 'FALSE_POSITIVE' })}
      >
        {formatNumber(alerts.falsePositives)} of {formatNumber(alerts.alerts - alerts.open)} judged
      </Figure>
      <TimeToClose what="an alert" times={timeToClose.alerts} to={links.alerts(closed)} />
      <TimeToClose what="a case" times={timeToClose.cases} to={links.cases(closed)} />
      <Figure label="SLA breaches" value={formatNumber(slaBreaches)} to={links.breaches}>
        Cases that ran late in the period
      </Figure>
    </SimpleGrid>
  );
}

function TimeToClose(props: {
  what: string;
  times: Schemas['ClosingTimes'];
  to: string;
}): ReactNode {
  const { closed, medianSeconds, p90Seconds } = props.times;
  return (
    <Figure
      label={`Median time to close ${props.what}`}
      value={formatDuration(medianSeconds)}
      to={props.to}
    >
      {formatNumber(closed)} closed{closed > 0 && ` · 90% within ${formatDuration(p90Seconds)}`}
    </Figure>
  );
}
