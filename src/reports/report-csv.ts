import { fullNameOf } from '../orgs/members/full-name.js';
import type { Report, WorkFigures } from './report.js';
import type { PaymentFigures, Tallies } from './totals/payment-figures.js';
import { totalBacklog } from './work/backlog.js';

/** One table, in which `section` says what each row is. A row fills only the columns of its kind. */
export const REPORT_COLUMNS = [
  ...['section', 'item', 'name'],
  ...['transactions', 'flagged', 'blocked', 'currency', 'value', 'flaggedValue', 'blockedValue'],
  ...['alerts', 'open', 'confirmed', 'falsePositives', 'falsePositiveRate'],
  ...['closed', 'medianSeconds', 'p90Seconds', 'slaBreaches'],
  ...['openAlerts', 'overdueAlerts', 'openCases', 'overdueCases'],
];

type Row = Record<string, string | number | null>;

export function reportRows({ scope, payments, work }: Report): Row[] {
  const { organization, calendar, filter } = scope;
  const asked = {
    startDate: calendar.firstDay,
    endDate: calendar.lastDay,
    timezone: organization.timezone,
    ...filter,
  };
  const [total] = tallyRows('summary', [['total', payments.all]]);
  return [
    ...Object.entries(asked).flatMap(([item, name]) =>
      name ? [row('filter', item, { name })] : [],
    ),
    { ...total, ...work.alerts, slaBreaches: work.slaBreaches, ...totalBacklog(work.backlog) },
    ...paymentRows(payments),
    ...workRows(work),
  ];
}

function paymentRows({ unconverted, daily, weekly, channels, decisions }: PaymentFigures): Row[] {
  return [
    ...tallyRows('unconverted', unconverted),
    ...tallyRows('daily', daily),
    ...tallyRows('weekly', weekly),
    ...tallyRows('channel', channels),
    ...decisions.map(({ decision, transactions }) => row('decision', decision, { transactions })),
    ...decisions.map(({ decision, final }) =>
      row('finalDecision', decision, { transactions: final }),
    ),
  ];
}

function workRows({ controls, families, timeToClose, backlog }: WorkFigures): Row[] {
  return [
    ...controls.map(({ control, ...figures }) => row('control', control, figures)),
    ...families.map(({ ruleFamily, ...figures }) => row('ruleFamily', ruleFamily, figures)),
    row('timeToClose', 'alerts', { ...timeToClose.alerts }),
    row('timeToClose', 'cases', { ...timeToClose.cases }),
    ...backlog.map(({ analyst, ...figures }) => {
      const name = analyst ? fullNameOf(analyst) : '';
      return row('backlog', analyst?.email ?? 'unassigned', { name, ...figures });
    }),
  ];
}

function tallyRows(section: string, tallies: Tallies): Row[] {
  return tallies.map(([item, tally]) => {
    const { transactions, flagged, blocked, currency } = tally;
    return row(section, item, { transactions, flagged, blocked, currency, ...tally.values() });
  });
}

function row(section: string, item: string, cells: Row): Row {
  return { section, item, ...cells };
}
