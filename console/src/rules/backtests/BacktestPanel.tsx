import { Anchor, Divider } from '@mantine/core';
import { DateTime } from 'luxon';
import { type ReactNode, useState } from 'react';
import { useCan, useMe } from '../../api/me';
import type { Column } from '../../shared/DataTable';
import { formatNumber } from '../../shared/format';
import { PagedTable } from '../../shared/PagedTable';
import { Section } from '../../shared/Section';
import { Time } from '../../shared/Time';
import { nameOf } from '../../shared/words';
import { StatusTag } from '../tags';
import { type Backtest, type Tested, useBacktests } from './backtest';
import { BacktestForm } from './BacktestForm';
import { BacktestResults } from './BacktestResults';

const COLUMNS: Column<Backtest>[] = [
  { title: 'By', cell: ({ createdBy }) => <span className="wraps">{nameOf(createdBy)}</span> },
  { title: 'Period', cell: (backtest) => <Period backtest={backtest} /> },
  { title: 'Status', cell: ({ status }) => <StatusTag status={status} /> },
  { title: 'Version', align: 'right', cell: ({ version }) => version },
  { title: 'Matched', align: 'right', cell: ({ matched }) => formatNumber(matched) },
];

/** Starts, follows and shows the backtests of a rule or a control. */
export function BacktestPanel(tested: Tested): ReactNode {
  const [page, setPage] = useState(1);
  const [chosenId, setChosenId] = useState<string>();
  const query = useBacktests(tested, page);
  const canRun = useCan('POST /api/v1/rules/{id}/backtests');
  const backtests = query.data?.data ?? [];
  const shown = backtests.find(({ id }) => id === chosenId) ?? backtests[0];

  const started: Column<Backtest> = {
    title: 'Started',
    cell: ({ id, createdAt }) => (
      <Anchor
        component="button"
        fw={id === shown?.id ? 600 : undefined}
        aria-pressed={id === shown?.id}
        onClick={() => setChosenId(id)}
      >
        <Time value={createdAt} />
      </Anchor>
    ),
  };

  function showNewest(): void {
    setPage(1);
    setChosenId(undefined);
  }

  return (
    <Section
      title="Backtests"
      description="Replays stored payments, each with only what was known when it arrived."
    >
      {canRun && <BacktestForm tested={tested} onStarted={showNewest} />}
      <PagedTable
        label="Past backtests"
        query={query}
        columns={[started, ...COLUMNS]}
        empty="None has been run."
        onPage={setPage}
      />
      {shown && <Divider />}
      {shown && <BacktestResults tested={tested} backtest={shown} canCancel={canRun} />}
    </Section>
  );
}

function Period({ backtest }: { backtest: Backtest }): ReactNode {
  const zone = useMe().organization.timezone;
  return [backtest.startDate, backtest.endDate]
    .map((instant) => DateTime.fromISO(instant, { zone, locale: 'en' }).toFormat('d LLL yyyy'))
    .join(' to ');
}
