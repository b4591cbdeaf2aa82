import { Injectable } from '@nestjs/common';
import type { FullAlert } from '../../alerts/alert.responses.js';
import { AlertsService } from '../../alerts/alerts.service.js';
import { MembersService } from '../../orgs/members/members.service.js';
import { Audit } from '../../platform/audit/audit.js';
import type { PrismaTransaction } from '../../platform/database/database.js';
import type { Case } from '../../platform/database/generated/client.js';
import { INVESTIGATORS, type Member } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { NotesService } from '../notes/notes.service.js';
import { CLOSED } from './moves.js';
import type { WorkflowStep } from './workflow-step.js';
import type { CaseChangeRequest, WorkRequest } from './workflow.requests.js';

/** Changes the assignee, notes and priority, but no status. The caller holds the tenant's lock. */
@Injectable()
export class Annotations {
  constructor(
    private readonly alerts: AlertsService,
    private readonly members: MembersService,
    private readonly notes: NotesService,
    private readonly audit: Audit,
  ) {}

  async annotateAlert(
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

  async annotateCase(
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
