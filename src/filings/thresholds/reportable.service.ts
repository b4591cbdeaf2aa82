import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import { ApiError } from '../../platform/http/api-error.js';
import { readPage } from '../../platform/http/paging.js';
import { DAY_MS } from '../../platform/time/durations.js';
import { type Period, readPeriod } from '../../platform/time/period.js';
import { deadlineAt, hoursAfter } from '../deadlines/deadline.js';
import { getPayments } from '../payments/find-payments.js';
import { toPaymentSummary } from '../readiness/to-readiness.js';
import { type FilingContext, FilingSettingsService } from '../settings/settings.service.js';
import { findReportable, type Reportable, type Selection } from './reportable.repository.js';
import type { ReportableQuery } from './threshold.requests.js';
import type { ReportablePage, ReportablePayment } from './threshold.responses.js';

const DEFAULT_DAYS = 30;
const MAX_DAYS = 367;

type Dates = Pick<ReportableQuery, 'startDate' | 'endDate'>;

/** The payments that reached a reporting threshold. */
@Injectable()
export class ReportableService {
  constructor(
    private readonly database: Database,
    private readonly settings: FilingSettingsService,
  ) {}

  /** With no dates, those of the last 30 days. */
  async find(
    context: FilingContext,
    dates: Dates = {},
    selection: Selection = 'reached',
  ): Promise<Reportable[]> {
    const all = await this.findWithLeftOut(context, dates, selection);
    return all.filter(({ isLeftOut }) => !isLeftOut);
  }

  findWithLeftOut(
    context: FilingContext,
    dates: Dates,
    selection: Selection = 'reached',
  ): Promise<Reportable[]> {
    const { organizationId, timezone, entity } = context;
    const period = periodOf(dates, timezone);
    const home = entity.address?.country;
    return findReportable(this.database.sql, organizationId, period, home, selection);
  }

  async list(organizationId: string, query: ReportableQuery): Promise<ReportablePage> {
    const context = await this.settings.context(organizationId);
    const all = await this.find(context, query, 'reachedOrUnchecked');
    const wanted = all.filter((one) => matches(one, query));
    const page = await readPage(
      query,
      ({ skip, take }) => this.present(context, wanted.slice(skip, skip + take)),
      () => Promise.resolve(wanted.length),
    );
    const unchecked = all.filter(({ kind, reference }) => kind === 'UNCHECKED' && !reference);
    return { success: true, ...page, unchecked: unchecked.length };
  }

  private async present(context: FilingContext, page: Reportable[]): Promise<ReportablePayment[]> {
    const { organizationId, deadlineHours } = context;
    const byId = new Map(page.map((one) => [one.id, one]));
    const rows = await getPayments(this.database.prisma, organizationId, [...byId.keys()]);
    return rows.map((row) => {
      const { kind, reference } = byId.get(row.id) as Reportable;
      const isDue = kind !== 'UNCHECKED' && reference === null;
      const dueAt = isDue ? hoursAfter(row.occurredAt, deadlineHours[kind]) : null;
      const deadline = dueAt && deadlineAt(dueAt, deadlineHours.warning);
      return { ...toPaymentSummary(row), kind, reference, deadline };
    });
  }
}

function matches({ kind, reference }: Reportable, query: ReportableQuery): boolean {
  const isKind = query.kind ? kind === query.kind : kind !== 'UNCHECKED';
  return isKind && (query.reported === undefined || query.reported === String(reference !== null));
}

function periodOf({ startDate, endDate }: Dates, zone: string): Period {
  // A payment may be dated a day ahead.
  const end = endDate ?? new Date(Date.now() + DAY_MS).toISOString();
  const lastMs = Math.min(readPeriod(end, end, zone).endsAt.getTime(), Date.now());
  const start = startDate ?? new Date(Math.max(0, lastMs - DEFAULT_DAYS * DAY_MS)).toISOString();
  const period = readPeriod(start, end, zone);
  if (lastMs - period.startsAt.getTime() > MAX_DAYS * DAY_MS) {
    throw ApiError.invalidField('startDate', 'must be at most a year before endDate');
  }
  return period;
}
