import { Injectable } from '@nestjs/common';
import type { Author } from '../platform/audit/audit-entry.js';
import { Audit } from '../platform/audit/audit.js';
import { Database, type PrismaTransaction } from '../platform/database/database.js';
import type { Organization, Prisma } from '../platform/database/generated/client.js';
import { toJson } from '../platform/database/json.js';
import type { Actor } from '../platform/http/access.js';
import { ApiError } from '../platform/http/api-error.js';
import { amountProblem } from '../platform/money/money.js';
import { untilKeyChangeHolds } from './keys/key-owners.js';
import type {
  CasePolicyRequest,
  ChallengePolicyRequest,
  SettingsRequest,
  ThresholdsRequest,
} from './organization.requests.js';
import { DEFAULT_SLA, type SlaConfig } from './sla.js';
import { bumpRulesetVersion } from './tenant-sequence.js';

const OVERVIEW = {
  ingestionKey: { select: { createdAt: true } },
  webhookSecret: { select: { rotatedAt: true } },
  memberships: { include: { user: true }, orderBy: { createdAt: 'asc' } },
} satisfies Prisma.OrganizationInclude;

export type OrganizationOverview = Prisma.OrganizationGetPayload<{ include: typeof OVERVIEW }>;

type Change = (current: Organization) => Prisma.OrganizationUpdateInput;

@Injectable()
export class OrganizationsService {
  constructor(
    private readonly database: Database,
    private readonly audit: Audit,
  ) {}

  create(tx: PrismaTransaction, name: string): Promise<Organization> {
    return tx.organization.create({
      data: { name, slaConfig: DEFAULT_SLA, sequence: { create: {} } },
    });
  }

  get(id: string): Promise<Organization> {
    return this.database.prisma.organization.findUniqueOrThrow({ where: { id } });
  }

  overview(id: string): Promise<OrganizationOverview> {
    return this.database.prisma.organization.findUniqueOrThrow({
      where: { id },
      include: OVERVIEW,
    });
  }

  updateThresholds(actor: Actor, request: ThresholdsRequest): Promise<Organization> {
    return this.update(actor, 'organization.thresholds_changed', ({ baseCurrency }) => {
      checkThresholds(request, baseCurrency);
      return { ...request };
    });
  }

  updateSettings(actor: Actor, request: SettingsRequest): Promise<Organization> {
    return this.update(actor, 'organization.settings_changed', ({ baseCurrency }) => {
      // The rates are prices in the base currency, and would be wrong in another.
      const changesBase = (request.baseCurrency ?? baseCurrency) !== baseCurrency;
      return changesBase ? { fxRates: {}, ...request } : { ...request };
    });
  }

  updateSla(actor: Actor, sla: SlaConfig): Promise<Organization> {
    return this.update(actor, 'organization.sla_changed', () => ({ slaConfig: toJson(sla) }));
  }

  updateCasePolicy(actor: Actor, request: CasePolicyRequest): Promise<Organization> {
    return this.update(actor, 'organization.case_policy_changed', (current) => ({
      autoCreateCases: request.autoCreateCases ?? current.autoCreateCases,
      caseMinimumSeverity: request.minimumSeverity ?? current.caseMinimumSeverity,
    }));
  }

  updateChallengePolicy(actor: Actor, request: ChallengePolicyRequest): Promise<Organization> {
    return this.update(actor, 'organization.challenge_policy_changed', (current) => ({
      challengesEnabled: request.enabled ?? current.challengesEnabled,
      challengeExpiresInSeconds: request.expiresInSeconds ?? current.challengeExpiresInSeconds,
      analystApprovalRequired: request.analystApprovalRequired ?? current.analystApprovalRequired,
      failClosedDecision: request.failClosedDecision ?? current.failClosedDecision,
    }));
  }

  async updateAllowedIps(actor: Actor, allowedIps: string[]): Promise<Organization> {
    const action = 'organization.allowed_ips_changed';
    const organization = await this.update(actor, action, () => ({ allowedIps }));
    await untilKeyChangeHolds();
    return organization;
  }

  /** Lets one address be invited though its domain is not allowed, or takes that back. */
  setEmailException(author: Author, email: string, allowed: boolean): Promise<Organization> {
    return this.update(author, 'organization.email_exceptions_changed', ({ emailExceptions }) => {
      const others = emailExceptions.filter((exception) => exception !== email);
      return { emailExceptions: allowed ? [...others, email] : others };
    });
  }

  /** Changes the organization's own row, for the next decision, and audits the fields given. */
  async applyChange(
    tx: PrismaTransaction,
    author: Author,
    action: string,
    change: Change,
  ): Promise<Organization> {
    const id = author.organizationId;
    await bumpRulesetVersion(tx, id);
    const current = await tx.organization.findUniqueOrThrow({ where: { id } });
    const data = change(current);
    const updated = await tx.organization.update({ where: { id }, data });
    const fields = Object.keys(data) as (keyof Organization)[];
    const [before, after] = [current, updated].map((state) =>
      Object.fromEntries(fields.map((field) => [field, state[field]])),
    );
    await this.audit.record(tx, author, { action, target: ['organization', id], before, after });
    return updated;
  }

  private update(author: Author, action: string, change: Change): Promise<Organization> {
    return this.database.transaction((tx) => this.applyChange(tx, author, action, change));
  }
}

function checkThresholds(request: ThresholdsRequest, baseCurrency: string): void {
  if (request.riskThresholdMedium <= request.riskThresholdLow) {
    throw ApiError.invalidField('riskThresholdMedium', 'must be above riskThresholdLow');
  }
  if (request.riskThresholdHigh <= request.riskThresholdMedium) {
    throw ApiError.invalidField('riskThresholdHigh', 'must be above riskThresholdMedium');
  }
  const highValue = request.highValueTransactionThreshold;
  const problem = highValue === undefined ? undefined : amountProblem(highValue, baseCurrency);
  if (problem) throw ApiError.invalidField('highValueTransactionThreshold', problem);
}
