import { alertEscalated } from '../../alerts/alert-events.js';
import type { FullAlert } from '../../alerts/alert.responses.js';
import type { AlertsService } from '../../alerts/alerts.service.js';
import { watchlistHitsOf } from '../../alerts/findings.js';
import { dueAt, slaOf } from '../../orgs/sla.js';
import type { Audit } from '../../platform/audit/audit.js';
import type { PrismaTransaction } from '../../platform/database/database.js';
import type { AlertStatus, Case, CaseStatus } from '../../platform/database/generated/client.js';
import type { Member } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import type { Outbox } from '../../platform/outbox/outbox.js';
import {
  CASE_ASSIGNED,
  CASE_STATUS_CHANGED,
  workEvent,
} from '../../platform/outbox/work-events.js';
import { inWords } from '../../platform/text/in-words.js';
import type { DispositionsService } from '../../screening/dispositions/dispositions.service.js';
import type { HeldPayments, Settled } from '../../transactions/held/held-payments.js';
import { newsOf } from '../case-news.js';
import { addEntry } from '../timeline.js';
import { alertStatusFor, CASE_MOVES, checkMove, CLOSED, isClosed } from './moves.js';
import { checkSanctionsRule, type Reach, reasonOf } from './sanctions-rule.js';
import type { WorkRequest } from './workflow.requests.js';

export interface WorkflowTools {
  alerts: AlertsService;
  heldPayments: HeldPayments;
  dispositions: DispositionsService;
  audit: Audit;
  outbox: Outbox;
}

/** One member's request, inside its transaction and under the tenant's lock. */
export class WorkflowStep {
  constructor(
    private readonly tx: PrismaTransaction,
    private readonly member: Member,
    private readonly request: WorkRequest,
    private readonly tools: WorkflowTools,
  ) {}

  /** Gives an alert a status. Closing it settles its payment, if that is still held. */
  async setAlertStatus(alert: FullAlert, status: AlertStatus, reach: Reach): Promise<void> {
    if (alert.status === status) return;
    const { tx, member, request } = this;
    checkSanctionsRule(alert, member, { ...request, status }, reach);
    const outcome = isClosed(status) ? this.outcome() : {};
    if (isClosed(status) && alert.origin === 'PAYMENT') {
      await this.settle(
        alert,
        status === 'FALSE_POSITIVE' ? 'ALLOW' : (request.paymentDecision ?? 'BLOCK'),
      );
    }
    await this.dispose(alert, status);
    await this.tools.alerts.change(
      tx,
      member.organizationId,
      { id: alert.id },
      { status, closedAt: isClosed(status) ? new Date() : null, ...outcome },
    );
    if (status === 'ESCALATED')
      await this.tools.outbox.publish(
        tx,
        member.organizationId,
        alertEscalated(alert, member.userId),
      );
    await this.tools.audit.record(tx, member, {
      action: 'alert.status_changed',
      target: ['alert', alert.id],
      before: { status: alert.status },
      after: { status, ...outcome },
    });
  }

  /** Moves a case, and its open alerts with it. */
  async moveCase(current: Case, status: CaseStatus, reopenReason?: string): Promise<void> {
    checkMove(CASE_MOVES, current.status, status, this.member.role);
    const reason = status === 'REOPENED' ? reopenReason?.trim() : this.request.outcomeReason;
    if (status === 'REOPENED' && !reason)
      throw ApiError.invalidField('reopenReason', 'is required to reopen a case');

    const following = {
      caseId: current.id,
      status: { notIn: [...CLOSED, alertStatusFor(status)] },
    };
    const alerts = await this.tools.alerts.findMany(this.tx, current.organizationId, following);
    for (const alert of alerts) {
      await this.setAlertStatus(
        alert,
        alertStatusFor(status),
        alerts.length === 1 ? 'one' : 'several',
      );
    }
    const outcome = isClosed(status) ? this.outcome() : {};
    await this.changeCase(current, { status, statusSince: new Date(), ...outcome });
    const summary = `Moved the case from ${inWords(current.status)} to ${inWords(status)}${reason ? `: ${reason}` : '.'}`;
    await this.note(current.id, 'status_changed', summary);
    await this.tools.audit.record(this.tx, this.member, {
      action: 'case.status_changed',
      target: ['case', current.id],
      before: { status: current.status },
      after: { status, reason },
    });
  }

  /** A new status or priority sets the SLA clock again. */
  async changeCase(current: Case, change: Partial<Case>): Promise<Case> {
    const { organizationId, id, priority, status, statusSince } = { ...current, ...change };
    const organization = await this.tx.organization.findUniqueOrThrow({
      where: { id: organizationId },
    });
    const due = dueAt(slaOf(organization), priority, status, statusSince);
    const breachNoted = current.breachNoted && due !== null && due <= new Date();
    const clock = change.status || change.priority ? { dueAt: due, breachNoted } : {};
    const where = { organizationId_id: { organizationId, id } };
    const data = { ...change, ...clock, updatedAt: new Date() };
    const changed = await this.tx.case.update({ where, data });
    if (change.assignedToId) await this.announce(CASE_ASSIGNED, changed);
    if (change.status) await this.announce(CASE_STATUS_CHANGED, changed);
    return changed;
  }

  note(caseId: string | null, type: string, summary: string): Promise<void> {
    return caseId ? addEntry(this.tx, this.member, { caseId, type, summary }) : Promise.resolve();
  }

  private async announce(
    type: typeof CASE_ASSIGNED | typeof CASE_STATUS_CHANGED,
    changed: Case,
  ): Promise<void> {
    const news = await newsOf(this.tx, changed, this.member.userId);
    await this.tools.outbox.publish(this.tx, changed.organizationId, workEvent(type, news));
  }

  private async settle({ transaction, caseId }: FullAlert, decision: Settled): Promise<void> {
    const { finalDecision, externalId } = transaction;
    if (finalDecision === 'CHALLENGE') {
      // It could yet be sent to review, and would then have no open alert to be settled through.
      const detail = `Payment ${externalId} waits for its customer. Close this once the challenge ends.`;
      throw ApiError.conflict('challenge_pending', detail);
    }
    if (finalDecision !== 'REVIEW') return;
    await this.tools.heldPayments.decideReview(this.tx, this.member, transaction, decision);
    await this.note(
      caseId,
      'payment_settled',
      `${decision === 'ALLOW' ? 'Released' : 'Stopped'} payment ${externalId}.`,
    );
  }

  /** A false positive's name hits stay quiet for its customer, for as long as it stays one. */
  private async dispose(alert: FullAlert, status: AlertStatus): Promise<void> {
    const { tx, member, tools } = this;
    const hits = watchlistHitsOf(alert);
    if (alert.status === 'FALSE_POSITIVE') await tools.dispositions.withdrawFor(tx, member, hits);
    if (status !== 'FALSE_POSITIVE') return;
    const { customerId } = alert.transaction;
    const clearing = { customerId, sourceId: alert.id, reason: reasonOf(this.request), hits };
    await tools.dispositions.clear(tx, member, clearing);
  }

  private outcome(): Pick<Case, 'outcomeReason' | 'outcomeContext'> {
    return {
      outcomeReason: this.request.outcomeReason || null,
      outcomeContext: this.request.outcomeContext || null,
    };
  }
}
