import { Injectable } from '@nestjs/common';
import { bumpRulesetVersion } from '../../orgs/tenant-sequence.js';
import type { Change } from '../../platform/audit/audit-entry.js';
import { Audit } from '../../platform/audit/audit.js';
import type { PrismaTransaction } from '../../platform/database/database.js';
import type { Actor } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { toRuleResponse } from '../rule.responses.js';
import { findRule, type StoredRule } from '../rule.store.js';
import { liveEffect, type RuleChange, saveChange } from './rule-change.js';

/** The one way in which a stored rule changes. Callers hold the tenant's lock. */
@Injectable()
export class RuleChanges {
  constructor(private readonly audit: Audit) {}

  /** Makes the change, or asks for its approval where the organization requires that. */
  async propose(
    tx: PrismaTransaction,
    actor: Actor,
    rule: StoredRule,
    change: RuleChange,
  ): Promise<StoredRule> {
    // A rule stands still while a request waits, so what is approved is what was shown.
    if (rule.pendingApprovalId) {
      const detail = 'A change to this rule waits for approval. Decide or withdraw that one first.';
      throw ApiError.conflict('approval_pending', detail);
    }
    const { organizationId, userId } = actor;
    const kind = liveEffect(rule, change);
    if (!kind || !(await requiresApproval(tx, organizationId))) {
      return this.apply(tx, actor, rule, change);
    }
    const asked = { kind, version: change.version, ruleStatus: change.status };
    const { id } = await tx.ruleApproval.create({
      data: {
        ...asked,
        organizationId,
        ruleId: rule.id,
        fromVersion: rule.version,
        requestedById: userId,
      },
    });
    await this.audit.record(tx, actor, {
      action: 'rule.approval_requested',
      target: ['rule', rule.id],
      after: { approvalId: id, ...asked },
    });
    return { ...rule, pendingApprovalId: id };
  }

  async apply(
    tx: PrismaTransaction,
    actor: Actor,
    rule: StoredRule,
    change: RuleChange,
  ): Promise<StoredRule> {
    const { organizationId } = actor;
    await bumpRulesetVersion(tx, organizationId);
    await saveChange(tx, organizationId, rule.id, change);
    await this.audit.record(tx, actor, { target: ['rule', rule.id], ...describe(rule, change) });
    return change.deletes ? rule : findRule(tx, organizationId, rule.id);
  }
}

async function requiresApproval(tx: PrismaTransaction, id: string): Promise<boolean> {
  return (await tx.organization.findUniqueOrThrow({ where: { id } })).requireRuleApproval;
}

function describe(rule: StoredRule, change: RuleChange): Omit<Change, 'target'> {
  const { status, version, deletes } = change;
  if (deletes) return { action: 'rule.deleted', before: toRuleResponse(rule) };
  if (version !== rule.version) {
    return {
      action: 'rule.version_changed',
      before: { version: rule.version },
      after: { version },
    };
  }
  return { action: 'rule.status_changed', before: { status: rule.status }, after: { status } };
}
