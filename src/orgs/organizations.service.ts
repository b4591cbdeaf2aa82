import { Injectable } from '@nestjs/common';
import { Database, type PrismaTransaction } from '../platform/database/database.js';
import type { Organization, Prisma } from '../platform/database/generated/client.js';
import type { Actor } from '../platform/http/access.js';
import { ApiError } from '../platform/http/api-error.js';
import { amountProblem } from '../platform/money/money.js';
import type { SettingsRequest, ThresholdsRequest } from './organization.requests.js';
import { DEFAULT_SLA } from './sla.js';
import { bumpRulesetVersion } from './tenant-sequence.js';

const OVERVIEW = {
  ingestionKey: { select: { createdAt: true } },
  memberships: { include: { user: true }, orderBy: { createdAt: 'asc' } },
} satisfies Prisma.OrganizationInclude;

export type OrganizationOverview = Prisma.OrganizationGetPayload<{ include: typeof OVERVIEW }>;

@Injectable()
export class OrganizationsService {
  constructor(private readonly database: Database) {}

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
    return this.update(actor, ({ baseCurrency }) => {
      checkThresholds(request, baseCurrency);
      return { ...request };
    });
  }

  updateSettings(actor: Actor, request: SettingsRequest): Promise<Organization> {
    return this.update(actor, ({ baseCurrency }) => {
      // The rates are prices in the base currency, and would be wrong in another.
      const changesBase = (request.baseCurrency ?? baseCurrency) !== baseCurrency;
      return changesBase ? { fxRates: {}, ...request } : { ...request };
    });
  }

  private update(
    { organizationId: id }: Actor,
    change: (current: Organization) => Prisma.OrganizationUpdateInput,
  ): Promise<Organization> {
    return this.database.transaction(async (tx) => {
      await bumpRulesetVersion(tx, id);
      const current = await tx.organization.findUniqueOrThrow({ where: { id } });
      return tx.organization.update({ where: { id }, data: change(current) });
    });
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
