import { Injectable } from '@nestjs/common';
import stringify from 'safe-stable-stringify';
import { lockTenant } from '../../orgs/tenant-sequence.js';
import { Audit } from '../../platform/audit/audit.js';
import { Database } from '../../platform/database/database.js';
import type { Actor } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { type Page, type PageQuery, readPage } from '../../platform/http/paging.js';
import type { RuleDefinition } from '../engine/custom/rule-definition.js';
import { HistoryPreparer } from '../history-preparer.js';
import { toDefinitionResponse } from '../rule.responses.js';
import {
  definitionOf,
  findRule,
  findVersion,
  insertVersion,
  type NewVersion,
  type StoredRule,
} from '../rule.store.js';
import { RulesService } from '../rules.service.js';
import { diffDefinitions } from './diff-definitions.js';
import type { EditRuleRequest } from './lifecycle.requests.js';
import { RuleChanges } from './rule-changes.js';
import { type RuleDiff, type RuleVersionResponse, toVersionResponse } from './version.responses.js';

@Injectable()
export class VersionsService {
  constructor(
    private readonly database: Database,
    private readonly rules: RulesService,
    private readonly history: HistoryPreparer,
    private readonly changes: RuleChanges,
    private readonly audit: Audit,
  ) {}

  async list(
    organizationId: string,
    ruleId: string,
    query: PageQuery,
  ): Promise<Page<RuleVersionResponse>> {
    const rule = await this.rules.get(organizationId, ruleId);
    const { ruleVersion } = this.database.prisma;
    const where = { organizationId, ruleId };
    const include = { createdBy: true, approvals: { where: { kind: 'REVISE' as const } } };
    const page = await readPage(
      query,
      (range) => ruleVersion.findMany({ where, include, orderBy: { version: 'desc' }, ...range }),
      () => ruleVersion.count({ where }),
    );
    return { ...page, data: page.data.map((row) => toVersionResponse(row, rule)) };
  }

  async diff(organizationId: string, ruleId: string, to: number, from?: number): Promise<RuleDiff> {
    const rule = await this.rules.get(organizationId, ruleId);
    from ??= rule.version;
    const changes = diffDefinitions(
      await this.definitionAt(organizationId, ruleId, from),
      await this.definitionAt(organizationId, ruleId, to),
    );
    return { from, to, changes };
  }

  async edit(actor: Actor, id: string, request: EditRuleRequest): Promise<StoredRule> {
    const rule = await this.rules.get(actor.organizationId, id);
    if (rule.version !== (request.expectedVersion ?? rule.version)) throw outdated();
    const definition = await this.rules.define(actor.organizationId, request, rule.definition);
    return this.add(actor, rule, { definition });
  }

  async restore(actor: Actor, id: string, version: number): Promise<StoredRule> {
    const rule = await this.rules.get(actor.organizationId, id);
    const definition = await this.definitionAt(actor.organizationId, id, version);
    return this.add(actor, rule, { definition, restoredFrom: version });
  }

  private async add(actor: Actor, edited: StoredRule, next: NewVersion): Promise<StoredRule> {
    const { organizationId } = actor;
    if (stringify(next.definition) === stringify(edited.definition)) return edited;
    await this.history.forRule(organizationId, { ...edited, definition: next.definition });
    return this.database.transaction(async (tx) => {
      await lockTenant(tx, organizationId);
      const rule = await findRule(tx, organizationId, edited.id);
      if (rule.version !== edited.version) throw outdated();
      const version = await insertVersion(tx, actor, rule.id, next);
      await this.audit.record(tx, actor, {
        action: next.restoredFrom ? 'rule.restored' : 'rule.edited',
        target: ['rule', rule.id],
        before: { version: rule.version, ...toDefinitionResponse(rule.definition) },
        after: { version, ...toDefinitionResponse(next.definition) },
      });
      return this.changes.propose(tx, actor, rule, { status: rule.status, version });
    });
  }

  private async definitionAt(
    organizationId: string,
    ruleId: string,
    version: number,
  ): Promise<RuleDefinition> {
    return definitionOf(await findVersion(this.database.prisma, organizationId, ruleId, version));
  }
}

function outdated(): ApiError {
  const detail = 'Someone has changed this rule meanwhile. Read it again, and repeat your change.';
  return ApiError.conflict('rule_changed', detail);
}
