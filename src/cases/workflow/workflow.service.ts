import { Injectable } from '@nestjs/common';
import type { FullAlert } from '../../alerts/alert.responses.js';
import { AlertsService } from '../../alerts/alerts.service.js';
import { lockTenant } from '../../orgs/tenant-sequence.js';
import { Audit } from '../../platform/audit/audit.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { AlertStatus } from '../../platform/database/generated/client.js';
import type { Member } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { Log } from '../../platform/logging/log.js';
import { Outbox } from '../../platform/outbox/outbox.js';
import { inWords } from '../../platform/text/in-words.js';
import { DispositionsService } from '../../screening/dispositions/dispositions.service.js';
import { HeldPayments } from '../../transactions/held/held-payments.js';
import { getCase } from '../get-case.js';
import { alertInWords } from '../timeline.js';
import { Annotations } from './annotations.js';
import { ALERT_MOVES, caseStatusFor, checkMove, isClosed } from './moves.js';
import { checkPaymentDecision, refuseOtherOutcome, refuseUnseenAlerts } from './preconditions.js';
import { ReleaseScreening } from './release-screening.js';
import { asksForRelease, type Reach } from './sanctions-rule.js';
import { WorkflowStep } from './workflow-step.js';
import type { CaseChangeRequest, WorkRequest } from './workflow.requests.js';

type AlertWork = WorkRequest & { status?: AlertStatus };

const INTERRUPTED = ApiError.unavailable('interrupted', 'This one was not changed. Try it again.');

interface BulkResult {
  changed: string[];
  refused: { id: string; code: string; detail: string }[];
}

/**
 * Moves alerts, cases and held payments together. Every change takes the tenant's lock first, as
 * decisions and challenges do, so two people deciding at once take turns and one outcome stands.
 */
@Injectable()
export class WorkflowService {
  constructor(
    private readonly database: Database,
    private readonly alerts: AlertsService,
    private readonly heldPayments: HeldPayments,
    private readonly dispositions: DispositionsService,
    private readonly screening: ReleaseScreening,
    private readonly annotations: Annotations,
    private readonly audit: Audit,
    private readonly outbox: Outbox,
    private readonly log: Log,
  ) {}

  async changeAlert(member: Member, id: string, request: AlertWork, reach: Reach): Promise<void> {
    if (asksForRelease(request))
      await this.screening.refuseOnNewHits(member.organizationId, { id });
    return this.run(member, request, async (tx, step) => {
      const alert = await this.alerts.get(tx, member.organizationId, { id });
      refuseOtherOutcome([alert], alert.status, request);
      await this.annotations.annotateAlert(tx, member, alert, request);
      if (request.status === undefined || request.status === alert.status) return;
      checkMove(ALERT_MOVES, alert.status, request.status, member.role);
      const { assignedToId = alert.assignedToId, status } = request;
      await this.moveAlert(tx, step, { ...alert, assignedToId }, { ...request, status }, reach);
    });
  }

  /** Each in a transaction of its own, so that payments are decided in between. */
  async changeAlerts(member: Member, ids: string[], request: AlertWork): Promise<BulkResult> {
    const result: BulkResult = { changed: [], refused: [] };
    for (const id of new Set(ids)) {
      try {
        await this.changeAlert(member, id, request, 'several');
        result.changed.push(id);
      } catch (error) {
        if (!(error instanceof ApiError)) {
          // Once a payment is settled, the caller must learn of it, whatever fails afterwards.
          if (result.changed.length === 0) throw error;
          const { organizationId } = member;
          this.log.error('An alert of a bulk change failed', {
            organizationId,
            alertId: id,
            error,
          });
        }
        const { code, message: detail } = error instanceof ApiError ? error : INTERRUPTED;
        result.refused.push({ id, code, detail });
      }
    }
    return result;
  }

  async changeCase(member: Member, id: string, request: CaseChangeRequest): Promise<void> {
    if (asksForRelease(request))
      await this.screening.refuseOnNewHits(member.organizationId, { caseId: id });
    return this.run(member, request, async (tx, step) => {
      const found = await getCase(tx, member.organizationId, id);
      const alerts = await this.alerts.findMany(tx, member.organizationId, { caseId: id });
      refuseUnseenAlerts(alerts, request);
      refuseOtherOutcome(alerts, found.status, request);
      const current = await this.annotations.annotateCase(tx, step, member, found, request);
      const { status = current.status } = request;
      if (status === current.status) return;
      if (status === 'REOPENED' && isClosed(current.status)) {
        for (const alert of alerts) await step.setAlertStatus(alert, 'OPEN', 'several');
      }
      await step.moveCase(current, status, request.reopenReason);
    });
  }

  private run(
    member: Member,
    request: WorkRequest & { status?: string },
    work: (tx: PrismaTransaction, step: WorkflowStep) => Promise<void>,
  ): Promise<void> {
    const { alerts, heldPayments, dispositions, audit, outbox } = this;
    return this.database.transaction(async (tx) => {
      checkPaymentDecision(request);
      await lockTenant(tx, member.organizationId);
      await work(
        tx,
        new WorkflowStep(tx, member, request, {
          alerts,
          heldPayments,
          dispositions,
          audit,
          outbox,
        }),
      );
    });
  }

  /** Its case follows. The case's own rules then apply, and undo the whole move if they refuse. */
  private async moveAlert(
    tx: PrismaTransaction,
    step: WorkflowStep,
    alert: FullAlert,
    request: AlertWork & { status: AlertStatus },
    reach: Reach,
  ): Promise<void> {
    const { organizationId, caseId, transaction } = alert;
    if (!caseId) return step.setAlertStatus(alert, request.status, reach);
    const current = await getCase(tx, organizationId, caseId);
    // An alert that is reopened inside an escalated case is escalated with it.
    const status =
      isClosed(alert.status) && current.status === 'ESCALATED' ? 'ESCALATED' : request.status;
    await step.setAlertStatus(alert, status, reach);
    await step.note(
      caseId,
      'alert_changed',
      `Marked the ${alertInWords(alert.origin, transaction.externalId)} ${inWords(status)}.`,
    );

    const statuses = await this.alerts.statusesIn(tx, organizationId, caseId);
    const next = caseStatusFor(current.status, statuses, status);
    const reason = request.reopenReason || request.outcomeReason || request.notes;
    if (next !== current.status) await step.moveCase(current, next, reason);
  }
}
