import { Injectable } from '@nestjs/common';
import { AlertsService } from '../../alerts/alerts.service.js';
import { lockOrganization } from '../../orgs/organization-lock.js';
import { Database } from '../../platform/database/database.js';
import type { Actor } from '../../platform/http/access.js';
import { ApiError, refuseIfAny } from '../../platform/http/api-error.js';
import { deadlineAt, hoursAfter } from '../deadlines/deadline.js';
import { PartyBook } from '../parties/party-book.js';
import type { PartyEntry } from '../parties/party.requests.js';
import { getPayments } from '../payments/find-payments.js';
import { type PreparedReport, ReportPreparer } from '../readiness/report-preparer.js';
import { toPaymentSummary, toReadiness } from '../readiness/to-readiness.js';
import {
  changedMeanwhile,
  FilingStore,
  isSameReport,
  refuseUnlessReady,
} from '../register/filing-store.js';
import { type FilingRecord, toFilingResponse } from '../register/filing.responses.js';
import { UNFILED } from '../register/moves.js';
import { type FilingContext, FilingSettingsService } from '../settings/settings.service.js';
import { type CaseEvidence, readCaseEvidence } from './case-evidence.js';
import { readCaseFilings, referenceFor } from './case-filings.js';
import type { CaseReadiness } from './case-readiness.responses.js';
import type { ContextRequest } from './context.requests.js';
import { type DraftedGrounds, draftGrounds } from './narrative.js';
import { StrDrafts } from './str-drafts.js';

const UNREAD_DRAFT = 'The narrative is the draft. Read it, and add what your inquiry found.';

interface Str {
  context: FilingContext;
  evidence: CaseEvidence;
  entered: ContextRequest;
  draft: DraftedGrounds;
  current: FilingRecord | undefined;
  report: PreparedReport;
}

/** A case's suspicious transaction report. */
@Injectable()
export class StrService {
  constructor(
    private readonly database: Database,
    private readonly alerts: AlertsService,
    private readonly settings: FilingSettingsService,
    private readonly drafts: StrDrafts,
    private readonly book: PartyBook,
    private readonly preparer: ReportPreparer,
    private readonly store: FilingStore,
  ) {}

  async readiness(organizationId: string, caseId: string): Promise<CaseReadiness> {
    const str = await this.prepare(organizationId, caseId, false);
    const { context, evidence, entered, draft, current, report } = str;
    if (!entered.reason) report.checklist.warnings.add(UNREAD_DRAFT);
    const { warning } = context.deadlineHours;
    const filing = current ? toFilingResponse(current, warning) : null;
    const drafted = entered.suspicionConfirmedAt ? deadlineAt(firstDueAt(str), warning) : null;
    const reported = new Set(report.request.rows.map(({ id }) => id));
    const omitted = evidence.payments.filter(({ id }) => !reported.has(id));
    return {
      ...toReadiness(report),
      context: entered,
      draft,
      omittedTransactions: omitted.map(toPaymentSummary),
      deadline: filing ? filing.deadline : drafted,
      filing,
      changedSinceFiling: current !== undefined && !isSameReport(current, report),
    };
  }

  async enrich(actor: Actor, caseId: string, entries: PartyEntry[]): Promise<void> {
    const { report } = await this.prepare(actor.organizationId, caseId, false);
    const accounts = new Set(report.parties.map(({ account }) => account));
    const message = 'must be one of the accounts that the readiness check lists';
    refuseIfAny(
      entries.flatMap(({ account }, index) =>
        accounts.has(account) ? [] : [{ path: `parties.${index}.account`, message }],
      ),
    );
    await this.book.enter(actor, entries);
  }

  /** Gives the case's filing again if nothing has changed, else a new version or report. */
  async export(actor: Actor, caseId: string, asFollowUp: boolean): Promise<FilingRecord> {
    const str = await this.prepare(actor.organizationId, caseId, asFollowUp);
    const { current, report } = str;
    if (current && current.status !== 'REJECTED' && isSameReport(current, report)) return current;
    const previous = current?.reference === report.request.reference ? current : undefined;
    if (previous && !UNFILED.includes(previous.status)) throw alreadyFiled(previous);
    refuseUnlessReady(report);
    const dueAt = dueAtOf(str, previous);
    return this.database.transaction(async (tx) => {
      await lockOrganization(tx, actor.organizationId);
      const { current: now } = await readCaseFilings(tx, actor.organizationId, caseId);
      if (now?.id === current?.id) return this.store.add(tx, actor, { report, dueAt, previous });
      if (now && isSameReport(now, report)) return now;
      throw changedMeanwhile();
    });
  }

  private async prepare(organizationId: string, caseId: string, asFollowUp: boolean): Promise<Str> {
    const db = this.database.prisma;
    const evidence = await readCaseEvidence(db, this.alerts, organizationId, caseId);
    const context = await this.settings.context(organizationId);
    const entered = await this.drafts.read(db, organizationId, caseId);
    const filings = await readCaseFilings(db, organizationId, caseId);
    const rows = entered.transactionIds?.length
      ? await getPayments(db, organizationId, entered.transactionIds)
      : evidence.payments;
    const draft = draftGrounds(evidence, rows, context.timezone);
    const report = await this.preparer.prepare(context, {
      kind: 'STR',
      reference: referenceFor(evidence.case.number, filings, asFollowUp),
      caseId,
      grounds: { ...draft, ...entered },
      rows,
    });
    return { context, evidence, entered, draft, current: filings.current, report };
  }
}

function dueAtOf(str: Str, previous: FilingRecord | undefined): Date {
  if (previous) return previous.dueAt;
  return str.current ? followUpDueAt(str) : firstDueAt(str);
}

function firstDueAt({ entered, context }: Str): Date {
  return hoursAfter(
    new Date(entered.suspicionConfirmedAt ?? Date.now()),
    context.deadlineHours.STR,
  );
}

/** Its clock starts now, unless a suspicion later than the last filing is entered. */
function followUpDueAt(str: Str): Date {
  const confirmedAt = new Date(str.entered.suspicionConfirmedAt ?? 0);
  const isNew = str.current !== undefined && confirmedAt > str.current.createdAt;
  return hoursAfter(isNew ? confirmedAt : new Date(), str.context.deadlineHours.STR);
}

function alreadyFiled({ reference, status }: FilingRecord): ApiError {
  const detail =
    `${reference} is ${status}, and the case has changed since. Download that filing from the ` +
    'register, or make a further report with followUp=true.';
  return ApiError.conflict('already_filed', detail);
}
