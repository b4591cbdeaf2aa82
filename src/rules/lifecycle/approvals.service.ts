import { Injectable } from '@nestjs/common';
import { lockTenant } from '../../orgs/tenant-sequence.js';
import { Audit } from '../../platform/audit/audit.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { RuleApprovalStatus } from '../../platform/database/generated/enums.js';
import type { Actor } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { type Page, readPage } from '../../platform/http/paging.js';
import { HistoryPreparer } from '../history-preparer.js';
import { definitionOf, findRule } from '../rule.store.js';
import { type Approval, isSecondPerson, WITH_PEOPLE } from './approval.js';
import type { ApprovalQuery } from './lifecycle.requests.js';
import { putsVersionToWork } from './rule-change.js';
import { RuleChanges } from './rule-changes.js';

interface Closing {
  status: Exclude<RuleApprovalStatus, 'PENDING'>;
  reason?: string;
}

@Injectable()
export class ApprovalsService {
  constructor(
    private readonly database: Database,
    private readonly history: HistoryPreparer,
    private readonly changes: RuleChanges,
    private readonly audit: Audit,
  ) {}

  list(organizationId: string, query: ApprovalQuery): Promise<Page<Approval>> {
    const { ruleApproval } = this.database.prisma;
    const { status, ruleId } = query;
    const where = { organizationId, ...(status && { status }), ...(ruleId && { ruleId }) };
    const orderBy = [{ requestedAt: 'desc' as const }, { id: 'asc' as const }];
    return readPage(
      query,
      (range) => ruleApproval.findMany({ where, include: WITH_PEOPLE, orderBy, ...range }),
      () => ruleApproval.count({ where }),
    );
  }

  async approve(actor: Actor, id: string): Promise<Approval> {
    const { organizationId } = actor;
    const approval = await this.findPending(organizationId, id);
    if (!isSecondPerson(approval, actor.userId)) {
      const detail = 'You asked for this change or wrote it, so someone else must approve it.';
      throw ApiError.forbidden('second_person_required', detail);
    }
    const { ruleId, kind, version, ruleStatus: status } = approval;
    if (putsVersionToWork(kind)) {
      const definition = definitionOf(approval.ruleVersion);
      await this.history.forRule(organizationId, { id: ruleId, status, definition });
    }
    return this.database.transaction(async (tx) => {
      const closed = await this.close(tx, actor, id, { status: 'APPROVED' });
      const rule = await findRule(tx, organizationId, ruleId);
      await this.changes.apply(tx, actor, rule, { status, version, deletes: kind === 'DELETE' });
      return closed;
    });
  }

  reject(actor: Actor, id: string, reason: string): Promise<Approval> {
    return this.database.transaction((tx) =>
      this.close(tx, actor, id, { status: 'REJECTED', reason }),
    );
  }

  async withdraw(actor: Actor, id: string): Promise<Approval> {
    const { requestedById } = await this.findPending(actor.organizationId, id);
    if (requestedById !== actor.userId) {
      const detail = 'Only the person who asked can withdraw a request. Reject it instead.';
      throw ApiError.forbidden('not_the_requester', detail);
    }
    return this.database.transaction((tx) => this.close(tx, actor, id, { status: 'WITHDRAWN' }));
  }

  private async findPending(
    organizationId: string,
    id: string,
    db: PrismaTransaction = this.database.prisma,
  ): Promise<Approval> {
    const approval = await db.ruleApproval.findUnique({
      where: { organizationId_id: { organizationId, id } },
      include: WITH_PEOPLE,
    });
    if (!approval) throw ApiError.notFound('approval request');
    if (approval.status === 'PENDING') return approval;
    const detail = `This request is ${approval.status} already. Ask for the change again if needed.`;
    throw ApiError.conflict('approval_closed', detail);
  }

  private async close(
    tx: PrismaTransaction,
    actor: Actor,
    id: string,
    { status, reason }: Closing,
  ): Promise<Approval> {
    const { organizationId, userId } = actor;
    await lockTenant(tx, organizationId);
    // Read again under the lock, since two people may answer at once.
    const { ruleId, kind, version } = await this.findPending(organizationId, id, tx);
    await this.audit.record(tx, actor, {
      action: `rule.change_${status.toLowerCase()}`,
      target: ['rule', ruleId],
      after: { approvalId: id, kind, version, reason },
    });
    return tx.ruleApproval.update({
      where: { organizationId_id: { organizationId, id } },
      data: { status, reason: reason ?? null, closedById: userId, closedAt: new Date() },
      include: WITH_PEOPLE,
    });
  }
}
