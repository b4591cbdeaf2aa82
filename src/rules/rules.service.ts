import { Injectable } from '@nestjs/common';
import { lockTenant } from '../orgs/tenant-sequence.js';
import { Audit } from '../platform/audit/audit.js';
import { FieldCipher } from '../platform/crypto/field-cipher.js';
import { lockName } from '../platform/database/advisory-lock.js';
import { Database, type PrismaTransaction } from '../platform/database/database.js';
import type { RuleStatus } from '../platform/database/generated/enums.js';
import type { Actor } from '../platform/http/access.js';
import { ApiError } from '../platform/http/api-error.js';
import type { RuleDefinition } from './engine/custom/rule-definition.js';
import { HistoryPreparer } from './history-preparer.js';
import { protectConditions } from './identifiers.js';
import type { EditRuleRequest } from './lifecycle/lifecycle.requests.js';
import type { RuleChange } from './lifecycle/rule-change.js';
import { RuleChanges } from './lifecycle/rule-changes.js';
import type { CreateRuleRequest } from './rule.requests.js';
import { toRuleResponse } from './rule.responses.js';
import { findRule, findRules, findVersion, insertRule, type StoredRule } from './rule.store.js';
import { Vocabulary } from './vocabulary/vocabulary.js';

const MAX_RULES = 1_000;

/** What a new rule starts from. Its request must give all but the action. */
const BLANK: RuleDefinition = {
  name: '',
  description: '',
  severity: 0,
  action: 'BLOCK',
  conditions: [],
};

@Injectable()
export class RulesService {
  constructor(
    private readonly database: Database,
    private readonly cipher: FieldCipher,
    private readonly changes: RuleChanges,
    private readonly vocabulary: Vocabulary,
    private readonly history: HistoryPreparer,
    private readonly audit: Audit,
  ) {}

  list(organizationId: string): Promise<StoredRule[]> {
    return findRules(this.database.prisma, organizationId);
  }

  get(organizationId: string, id: string): Promise<StoredRule> {
    return findRule(this.database.prisma, organizationId, id);
  }

  /** The number of a version that exists: the one asked for, else the one in force. */
  async versionOrCurrent(organizationId: string, id: string, asked?: number): Promise<number> {
    const { version } = await this.get(organizationId, id);
    return (await findVersion(this.database.prisma, organizationId, id, asked ?? version)).version;
  }

  async create(actor: Actor, request: CreateRuleRequest): Promise<StoredRule> {
    const { organizationId } = actor;
    const definition = await this.define(organizationId, request, BLANK);
    return this.database.transaction(async (tx) => {
      await refuseIfTooMany(tx, organizationId);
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

  /** Checks what a request makes of `base`, and gives it as it is to be stored. */
  async define(
    organizationId: string,
    request: EditRuleRequest,
    base: RuleDefinition,
  ): Promise<RuleDefinition> {
    const { conditions = base.conditions, velocityCheck = base.velocityCheck } = request;
    const logic = { conditions, velocityCheck: velocityCheck ?? undefined };
    await this.vocabulary.refuseIfInvalid(organizationId, logic);
    return {
      name: request.name ?? base.name,
      description: request.description ?? base.description,
      severity: request.severity ?? base.severity,
      action: request.action ?? base.action,
      conditions: request.conditions
        ? protectConditions(this.cipher, organizationId, request.conditions, base.conditions)
        : base.conditions,
      velocityCheck: logic.velocityCheck,
    };
  }

  async setStatus(actor: Actor, id: string, status: RuleStatus): Promise<StoredRule> {
    const { organizationId } = actor;
    await this.history.forRule(organizationId, { ...(await this.get(organizationId, id)), status });
    return this.change(actor, id, { status });
  }

  remove(actor: Actor, id: string): Promise<StoredRule> {
    return this.change(actor, id, { deletes: true });
  }

  private change(actor: Actor, id: string, change: Partial<RuleChange>): Promise<StoredRule> {
    return this.database.transaction(async (tx) => {
      await lockTenant(tx, actor.organizationId);
      const rule = await findRule(tx, actor.organizationId, id);
      const { status, version } = rule;
      return this.changes.propose(tx, actor, rule, { status, version, ...change });
    });
  }
}

async function refuseIfTooMany(tx: PrismaTransaction, organizationId: string): Promise<void> {
  await lockName(tx, `rules of ${organizationId}`);
  if ((await tx.rule.count({ where: { organizationId, deletedAt: null } })) < MAX_RULES) return;
  const detail = `An organization can have ${MAX_RULES} rules. Delete one first.`;
  throw ApiError.conflict('too_many_rules', detail);
}
