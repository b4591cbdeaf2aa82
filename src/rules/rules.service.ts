import { Injectable } from '@nestjs/common';
import { bumpRulesetVersion } from '../orgs/tenant-sequence.js';
import { Audit } from '../platform/audit/audit.js';
import { FieldCipher } from '../platform/crypto/field-cipher.js';
import { Database } from '../platform/database/database.js';
import type { RuleStatus } from '../platform/database/generated/enums.js';
import type { Actor } from '../platform/http/access.js';
import { ApiError, refuseIfAny } from '../platform/http/api-error.js';
import { checkRule } from './engine/custom/check-rule.js';
import { compileRule } from './engine/custom/compile-rule.js';
import type { PaymentField } from './engine/payment-fields.js';
import { fieldsToIndex } from './engine/ruleset.js';
import { protectCondition } from './identifiers.js';
import type { CreateRuleRequest } from './rule.requests.js';
import { toRuleResponse } from './rule.responses.js';
import { findRule, findRules, insertRule, type StoredRule } from './rule.store.js';

const MAX_RULES = 1_000;

/** Makes stored payments findable by fields that a rule is about to group them by. */
export interface HistoryIndexer {
  indexAhead(organizationId: string, fields: PaymentField[]): Promise<void>;
}

@Injectable()
export class RulesService {
  private indexer?: HistoryIndexer;

  constructor(
    private readonly database: Database,
    private readonly cipher: FieldCipher,
    private readonly audit: Audit,
  ) {}

  useIndexer(indexer: HistoryIndexer): void {
    this.indexer = indexer;
  }

  list(organizationId: string): Promise<StoredRule[]> {
    return findRules(this.database.prisma, organizationId);
  }

  async create(actor: Actor, request: CreateRuleRequest): Promise<StoredRule> {
    refuseIfAny(checkRule(request));
    const { organizationId } = actor;
    const definition = {
      ...request,
      action: request.action ?? 'BLOCK',
      conditions: request.conditions.map((one) =>
        protectCondition(this.cipher, organizationId, one),
      ),
    };
    return this.database.transaction(async (tx) => {
      if ((await tx.rule.count({ where: { organizationId, deletedAt: null } })) >= MAX_RULES) {
        const detail = `An organization can have ${MAX_RULES} rules. Delete one first.`;
        throw ApiError.conflict('too_many_rules', detail);
      }
      const rule = await insertRule(tx, actor, definition);
      const after = toRuleResponse(rule);
      await this.audit.record(tx, actor, {
        action: 'rule.created',
        target: ['rule', rule.id],
        after,
      });
      return rule;
    });
  }

  async setStatus(actor: Actor, id: string, status: RuleStatus): Promise<StoredRule> {
    const { organizationId } = actor;
    if (status === 'ACTIVE') await this.prepareHistory(organizationId, id);
    return this.database.transaction(async (tx) => {
      await bumpRulesetVersion(tx, organizationId);
      const rule = await findRule(tx, organizationId, id);
      await tx.rule.update({
        where: { organizationId_id: { organizationId, id } },
        data: { status },
      });
      await this.audit.record(tx, actor, {
        action: 'rule.status_changed',
        target: ['rule', id],
        before: { status: rule.status },
        after: { status },
      });
      return { ...rule, status };
    });
  }

  async remove(actor: Actor, id: string): Promise<void> {
    const { organizationId } = actor;
    await this.database.transaction(async (tx) => {
      await bumpRulesetVersion(tx, organizationId);
      const before = toRuleResponse(await findRule(tx, organizationId, id));
      await tx.rule.update({
        where: { organizationId_id: { organizationId, id } },
        data: { deletedAt: new Date() },
      });
      await this.audit.record(tx, actor, { action: 'rule.deleted', target: ['rule', id], before });
    });
  }

  /** Done before the rule goes live, so that payments do not wait for it. */
  private async prepareHistory(organizationId: string, id: string): Promise<void> {
    const { version, definition } = await findRule(this.database.prisma, organizationId, id);
    const { needs } = compileRule(id, version, definition);
    await this.indexer?.indexAhead(organizationId, fieldsToIndex(needs));
  }
}
