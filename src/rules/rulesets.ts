import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { OrganizationsService } from '../orgs/organizations.service.js';
import { readSequence } from '../orgs/tenant-sequence.js';
import { Database } from '../platform/database/database.js';
import type { Organization, RuleStatus } from '../platform/database/generated/client.js';
import { roundedMinorUnits } from '../platform/money/money.js';
import { enabledControls } from './controls/catalog.js';
import { compileRule } from './engine/custom/compile-rule.js';
import type { Policy } from './engine/policy.js';
import { buildRuleset, type Check, type Ruleset } from './engine/ruleset.js';
import { findRules, type StoredRule } from './rule.store.js';

const MAX_CACHED_TENANTS = 2_000;

/** With the settings of the same version, for those who act on a decision in its commit. */
export type TenantRuleset = Ruleset & { organization: Organization };

/** Compiled rulesets. One is current only if its version is the one on the locked sequence row. */
@Injectable()
export class Rulesets {
  private readonly cache = new LRUCache<string, TenantRuleset>({ max: MAX_CACHED_TENANTS });

  constructor(
    private readonly database: Database,
    private readonly organizations: OrganizationsService,
  ) {}

  async lastKnown(organizationId: string): Promise<TenantRuleset> {
    return this.cache.get(organizationId) ?? this.reload(organizationId);
  }

  /** The version is read first: a change made meanwhile leaves it behind, and is loaded again. */
  async reload(organizationId: string): Promise<TenantRuleset> {
    const { prisma, sql } = this.database;
    const { rulesetVersion } = await readSequence(sql, organizationId);
    const organization = await this.organizations.get(organizationId);
    const overrides = await prisma.controlOverride.findMany({ where: { organizationId } });
    const rules = await findRules(prisma, organizationId, { status: { in: ['ACTIVE', 'SHADOW'] } });
    const compiled = buildRuleset(
      rulesetVersion,
      policyOf(organization),
      [...enabledControls(overrides), ...compileThose('ACTIVE', rules)],
      compileThose('SHADOW', rules),
    );
    const ruleset = { ...compiled, organization };
    this.cache.set(organizationId, ruleset);
    return ruleset;
  }
}

function compileThose(status: RuleStatus, rules: StoredRule[]): Check[] {
  return rules
    .filter((rule) => rule.status === status)
    .map(({ id, version, definition }) => compileRule(id, version, definition));
}

export function policyOf(organization: Organization): Policy {
  const { baseCurrency, timezone, highValueTransactionThreshold } = organization;
  return {
    baseCurrency,
    timezone,
    challenges: organization.challengesEnabled ? 'on' : 'off',
    fxRates: organization.fxRates as Record<string, string>,
    highValueMinor: roundedMinorUnits(highValueTransactionThreshold.toFixed(), baseCurrency),
    thresholds: {
      low: organization.riskThresholdLow,
      medium: organization.riskThresholdMedium,
      high: organization.riskThresholdHigh,
    },
  };
}
