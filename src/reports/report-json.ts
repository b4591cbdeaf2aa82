import type { Report } from './report.js';
import type { Figures, OverviewResponse, Summary, TrendItem } from './report.responses.js';
import type { Tallies } from './totals/payment-figures.js';
import type { Tally } from './totals/tally.js';
import { totalBacklog } from './work/backlog.js';

export function toOverview(report: Report): OverviewResponse {
  const { payments, work } = report;
  return {
    success: true,
    summary: toSummary(report),
    charts: {
      decisions: payments.decisions,
      channels: payments.channels.map(([channel, tally]) => ({ channel, ...toFigures(tally) })),
      topControls: work.controls,
      ruleFamilies: work.families,
      backlog: work.backlog,
    },
    trendSeries: { daily: toSeries(payments.daily), weekly: toSeries(payments.weekly) },
  };
}

function toSummary({ scope: { organization, calendar }, payments, work }: Report): Summary {
  const { all, unconverted } = payments;
  return {
    startDate: calendar.firstDay,
    endDate: calendar.lastDay,
    timezone: organization.timezone,
    currency: organization.baseCurrency,
    ...toFigures(all),
    exact: all.values(),
    unconverted: unconverted.map(([currency, tally]) => ({ currency, ...toFigures(tally) })),
    alerts: work.alerts,
    timeToClose: work.timeToClose,
    slaBreaches: work.slaBreaches,
    backlog: totalBacklog(work.backlog),
  };
}

function toSeries(tallies: Tallies): TrendItem[] {
  return tallies.map(([period, tally]) => ({ period, ...toFigures(tally) }));
}

function toFigures(tally: Tally): Figures {
  const { value, flaggedValue, blockedValue } = tally.values();
  return {
    transactions: tally.transactions,
    value: Number(value),
    flagged: tally.flagged,
    flaggedValue: Number(flaggedValue),
    blocked: tally.blocked,
    blockedValue: Number(blockedValue),
  };
}
