import { Injectable } from '@nestjs/common';
import type { FullAlert } from '../../alerts/alert.responses.js';
import { AlertsService } from '../../alerts/alerts.service.js';
import { MembersService } from '../../orgs/members/members.service.js';
import { lockTenant } from '../../orgs/tenant-sequence.js';
import { Audit } from '../../platform/audit/audit.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { AlertStatus, Case, CaseStatus } from '../../platform/database/generated/client.js';
import { INVESTIGATORS, type Member } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { HeldPayments } from '../../transactions/held/held-payments.js';
import { getCase } from '../get-case.js';
import { NotesService } from '../notes/notes.service.js';
import { inWords } from '../timeline.js';
import { ALERT_MOVES, checkMove, CLOSED, isClosed } from './moves.js';
import { WorkflowStep } from './workflow-step.js';
import type { CaseChangeRequest, WorkRequest } from './workflow.requests.js';

type AlertWork = WorkRequest & { status?: AlertStatus };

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
    private readonly members: MembersService,
    private readonly notes: NotesService,
    private readonly audit: Audit,
  ) {}

  changeAlert(member: Member, id: string, request: AlertWork): Promise<void> {
    return this.run(member, request, async (tx, step) => {
      const alert = await this.alerts.get(tx, member.organizationId, { id });
      const { status = alert.status } = request;
      refuseOtherOutcome(alert, request);
      await this.annotateAlert(tx, member, alert, request);
      if (status === alert.status) return;

      checkMove(ALERT_MOVES, alert.status, status, member.role);
      await step.setAlertStatus(alert, status);
      if (!alert.caseId) return;
      await step.note(
        alert.caseId,
        'alert_changed',
        `Marked the alert on payment ${alert.transaction.externalId} ${inWords(status)}.`,
      );
      await this.bringCaseInStep(
        tx,
        step,
        await getCase(tx, member.organizationId, alert.caseId),
        { ...request, status },
        alert,
      );
    });
  }

  /** Each in a transaction of its own, so that payments are decided in between. */
  async changeAlerts(member: Member, ids: string[], request: AlertWork): Promise<BulkResult> {
    const result: BulkResult = { changed: [], refused: [] };
    for (const id of new Set(ids)) {
      try {
        await this.changeAlert(member, id, request);
        result.changed.push(id);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        result.refused.push({ id, code: error.code, detail: error.message });
      }
    }
    return result;
  }

  changeCase(member: Member, id: string, request: CaseChangeRequest): Promise<void> {
    return this.run(member, request, async (tx, step) => {
      const current = await this.annotateCase(
        tx,
        step,
        member,
        await getCase(tx, member.organizationId, id),
        request,
      );
      const { status = current.status } = request;
      if (status === current.status) return;
      if (status === 'REOPENED' && isClosed(current.status)) {
        const alerts = await this.alerts.findMany(tx, member.organizationId, { caseId: id });
        for (const alert of alerts) await step.setAlertStatus(alert, 'OPEN');
      }
      await step.moveCase(current, status, request.reopenReason);
    });
  }

  private run(
    member: Member,
    request: WorkRequest & { status?: string },
    work: (tx: PrismaTransaction, step: WorkflowStep) => Promise<void>,
  ): Promise<void> {
    const { alerts, heldPayments, audit } = this;
    return this.database.transaction(async (tx) => {
      checkPaymentDecision(request);
      await lockTenant(tx, member.organizationId);
      await work(tx, new WorkflowStep(tx, member, request, { alerts, heldPayments, audit }));
    });
  }

  /** The case's own rules then apply, and undo the alert's move if they refuse. */
  private async bringCaseInStep(
    tx: PrismaTransaction,
    step: WorkflowStep,
    current: Case,
    request: AlertWork & { status: AlertStatus },
    before: FullAlert,
  ): Promise<void> {
    const { status } = request;
    let next: CaseStatus | undefined;
    if (isClosed(current.status)) next = 'REOPENED';
    else if (isClosed(status)) next = await closingStatus(tx, current);
    else if (status === 'ESCALATED') next = 'ESCALATED';
    else if (before.status === 'ESCALATED') next = 'INVESTIGATING';
    else if (current.status === 'ESCALATED')
      await step.setAlertStatus({ ...before, status }, 'ESCALATED');
    if (!next || next === current.status) return;
    await step.moveCase(
      current,
      next,
      request.reopenReason || request.outcomeReason || request.notes,
    );
  }

  private async annotateAlert(
    tx: PrismaTransaction,
    member: Member,
    alert: FullAlert,
    request: WorkRequest,
  ): Promise<void> {
    const { assignedToId = alert.assignedToId, notes = alert.notes } = request;
    if (assignedToId === alert.assignedToId && notes === alert.notes) return;
    if (assignedToId !== alert.assignedToId) await this.describeAssignee(tx, member, assignedToId);
    const after = { assignedToId, notes };
    await this.alerts.change(tx, member.organizationId, { id: alert.id }, after);
    if (alert.caseId && notes?.trim() && notes !== alert.notes)
      await this.notes.write(tx, member, alert.caseId, { body: notes });
    const before = { assignedToId: alert.assignedToId, notes: alert.notes };
    await this.audit.record(tx, member, {
      action: 'alert.changed',
      target: ['alert', alert.id],
      before,
      after,
    });
  }

  private async annotateCase(
    tx: PrismaTransaction,
    step: WorkflowStep,
    member: Member,
    current: Case,
    request: CaseChangeRequest,
  ): Promise<Case> {
    const { id, organizationId } = current;
    const { assignedToId = current.assignedToId, priority = current.priority } = request;
    if (request.notes?.trim()) await this.notes.write(tx, member, id, { body: request.notes });
    const change: Partial<Case> = {};
    if (assignedToId !== current.assignedToId) {
      change.assignedToId = assignedToId;
      await step.note(
        id,
        'assigned',
        `Assigned the case to ${await this.describeAssignee(tx, member, assignedToId)}.`,
      );
      await this.alerts.change(
        tx,
        organizationId,
        { caseId: id, status: { notIn: CLOSED } },
        { assignedToId },
      );
    }
    if (priority !== current.priority) {
      change.priority = priority;
      await step.note(
        id,
        'priority_changed',
        `Changed the priority from ${current.priority} to ${priority}.`,
      );
    }
    if (Object.keys(change).length === 0) return current;
    const before = { assignedToId: current.assignedToId, priority: current.priority };
    await this.audit.record(tx, member, {
      action: 'case.changed',
      target: ['case', id],
      before,
      after: { assignedToId, priority },
    });
    return step.changeCase(current, change);
  }

  /** Refuses anyone who could not do the work. */
  private async describeAssignee(
    tx: PrismaTransaction,
    member: Member,
    userId: string | null,
  ): Promise<string> {
    if (userId === null) return 'nobody';
    const { role, user } = await this.members.requireMember(
      tx,
      member.organizationId,
      userId,
      'assignedToId',
    );
    if (!INVESTIGATORS.includes(role))
      throw ApiError.invalidField('assignedToId', 'must not name a VIEWER');
    return user.email;
  }
}

/** A case closes with its last open alert, and is a false positive only if they all were. */
async function closingStatus(
  tx: PrismaTransaction,
  { organizationId, id }: Case,
): Promise<CaseStatus | undefined> {
  const groups = await tx.alert.groupBy({ by: ['status'], where: { organizationId, caseId: id } });
  const statuses = groups.map(({ status }) => status);
  if (!statuses.every(isClosed)) return undefined;
  return statuses.includes('RESOLVED') ? 'RESOLVED' : 'FALSE_POSITIVE';
}

function checkPaymentDecision({
  status,
  paymentDecision,
}: WorkRequest & { status?: string }): void {
  if (!paymentDecision || status === 'RESOLVED') return;
  if (status === 'FALSE_POSITIVE' && paymentDecision === 'ALLOW') return;
  throw ApiError.invalidField('paymentDecision', 'goes with the status RESOLVED');
}

/** Someone who asks for the opposite of what was done must not be told that it worked. */
function refuseOtherOutcome(alert: FullAlert, { status, paymentDecision }: AlertWork): void {
  const { decision, finalDecision } = alert.transaction;
  const wasSettled = decision !== finalDecision && finalDecision !== 'REVIEW';
  const repeatsClosing = status === 'RESOLVED' && alert.status === 'RESOLVED';
  const wanted = paymentDecision ?? (repeatsClosing ? 'BLOCK' : finalDecision);
  if (!wasSettled || wanted === finalDecision) return;
  const done = finalDecision === 'ALLOW' ? 'released' : 'stopped';
  throw ApiError.conflict('already_settled', `The payment was already ${done}, and that stands.`);
}
