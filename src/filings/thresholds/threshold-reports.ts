import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { lockOrganization } from '../../orgs/organization-lock.js';
import { Database } from '../../platform/database/database.js';
import type { Actor } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { localTime } from '../../platform/time/instants.js';
import { hoursAfter } from '../deadlines/deadline.js';
import { MAX_PAYMENTS } from '../goaml/report.js';
import { getPayments } from '../payments/find-payments.js';
import { type PreparedReport, ReportPreparer } from '../readiness/report-preparer.js';
import { FilingStore, type NewFiling, refuseUnlessReady } from '../register/filing-store.js';
import type { FilingRecord } from '../register/filing.responses.js';
import { UNFILED } from '../register/moves.js';
import { type FilingContext, FilingSettingsService } from '../settings/settings.service.js';
import { claimPayments, listTakenPayment } from './payment-claims.js';
import { warnOfDoubtful, warnOfLeftOut } from './payment-warnings.js';
import type { ThresholdKind } from './reportable.repository.js';
import { ReportableService } from './reportable.service.js';
import type {
  CorrectionRequest,
  ThresholdCheckRequest,
  ThresholdReportRequest,
} from './threshold.requests.js';

/** Currency transaction reports and foreign transfer reports. */
@Injectable()
export class ThresholdReports {
  constructor(
    private readonly database: Database,
    private readonly settings: FilingSettingsService,
    private readonly reportable: ReportableService,
    private readonly preparer: ReportPreparer,
    private readonly store: FilingStore,
  ) {}

  async preview(organizationId: string, request: ThresholdCheckRequest): Promise<PreparedReport> {
    const context = await this.settings.context(organizationId);
    const report = await this.prepareNew(context, request, request.reference);
    await listTakenPayment(this.database.prisma, organizationId, report);
    return report;
  }

  async generate(actor: Actor, request: ThresholdReportRequest): Promise<FilingRecord> {
    const context = await this.settings.context(actor.organizationId);
    const report = await this.prepareNew(context, request);
    const earliest = report.request.rows[0]?.occurredAt ?? new Date();
    const dueAt = hoursAfter(earliest, context.deadlineHours[request.kind]);
    return this.keep(actor, { report, dueAt, previous: undefined });
  }

  /** A new version under the same reference, from what is known now. */
  async correct(actor: Actor, id: string, request: CorrectionRequest): Promise<FilingRecord> {
    const previous = await this.store.get(actor.organizationId, id);
    const { kind, reference } = previous;
    if (kind === 'STR') {
      throw ApiError.conflict('export_the_case', 'Correct an STR by exporting its case again.');
    }
    if (previous.superseded || !UNFILED.includes(previous.status)) {
      const detail = 'Only the latest version can be corrected, if it is GENERATED or REJECTED.';
      throw ApiError.conflict('invalid_transition', detail);
    }
    const context = await this.settings.context(actor.organizationId);
    const ids = request.transactionIds ?? previous.transactionIds;
    const report = await this.prepare(context, { kind, reference }, ids);
    const dueAt = correctionDueAt(previous, report, context.deadlineHours[kind]);
    return this.keep(actor, { report, dueAt, previous });
  }

  private async prepareNew(
    context: FilingContext,
    request: ThresholdReportRequest,
    reference = newReference(request.kind, context.timezone),
  ): Promise<PreparedReport> {
    const { kind, transactionIds } = request;
    const name = { kind, reference };
    if (transactionIds) return this.prepare(context, name, transactionIds);
    const all = await this.reportable.findWithLeftOut(context, request);
    const unreported = all.filter((one) => one.kind === kind && one.reference === null);
    const due = unreported.filter(({ isLeftOut }) => !isLeftOut);
    const oldest = due.slice(0, MAX_PAYMENTS).map(({ id }) => id);
    const report = await this.prepare(context, name, oldest);
    const left = due.length - oldest.length;
    if (left > 0) report.checklist.warnings.add(`${left} later payments need a further report.`);
    warnOfLeftOut(
      report.checklist,
      unreported.filter(({ isLeftOut }) => isLeftOut),
    );
    return report;
  }

  private async prepare(
    context: FilingContext,
    name: { kind: ThresholdKind; reference: string },
    ids: string[],
  ): Promise<PreparedReport> {
    const rows = await getPayments(this.database.prisma, context.organizationId, ids);
    const report = await this.preparer.prepare(context, { ...name, grounds: {}, rows });
    warnOfDoubtful(report.checklist, rows);
    return report;
  }

  private keep(actor: Actor, filing: NewFiling): Promise<FilingRecord> {
    refuseUnlessReady(filing.report);
    return this.database.transaction(async (tx) => {
      await lockOrganization(tx, actor.organizationId);
      await claimPayments(tx, actor.organizationId, filing.report);
      return this.store.add(tx, actor, filing);
    });
  }
}

/** A payment that it adds leaves the list of those owed, so its deadline must not be lost. */
function correctionDueAt(previous: FilingRecord, report: PreparedReport, hours: number): Date {
  const added = report.request.rows.find(({ id }) => !previous.transactionIds.includes(id));
  const addedDueAt = added && hoursAfter(added.occurredAt, hours);
  return addedDueAt && addedDueAt < previous.dueAt ? addedDueAt : previous.dueAt;
}

function newReference(kind: ThresholdKind, zone: string): string {
  const day = localTime(Date.now(), zone).toFormat('yyyyMMdd');
  return `${kind}-${day}-${randomBytes(4).toString('hex').toUpperCase()}`;
}
