import { Injectable } from '@nestjs/common';
import { OrganizationsService } from '../orgs/organizations.service.js';
import { lockTenant } from '../orgs/tenant-sequence.js';
import { Audit } from '../platform/audit/audit.js';
import { Database, type PrismaTransaction } from '../platform/database/database.js';
import { toJson } from '../platform/database/json.js';
import type { Actor } from '../platform/http/access.js';
import { ApiError } from '../platform/http/api-error.js';
import { type Page, type PageQuery, readPage } from '../platform/http/paging.js';
import { Outbox } from '../platform/outbox/outbox.js';
import { readPeriod } from '../platform/time/period.js';
import { CatalogService } from '../rules/catalog.service.js';
import { policyOf } from '../rules/rulesets.js';
import { IS_UNFINISHED, MAX_UNFINISHED, sliceDue, type StoredBacktest } from './backtest.js';
import type { BacktestRequest } from './backtest.requests.js';
import { readExtent } from './replay/replay.repository.js';
import { noResults } from './replay/results.js';
import { saveSetup } from './setup.js';

const include = { createdBy: true };

/** A custom rule or a built-in control that is known to exist. */
export interface Tested {
  organizationId: string;
  ruleId: string;
}

@Injectable()
export class BacktestsService {
  constructor(
    private readonly database: Database,
    private readonly organizations: OrganizationsService,
    private readonly catalog: CatalogService,
    private readonly outbox: Outbox,
    private readonly audit: Audit,
  ) {}

  async start(
    actor: Actor,
    tested: Tested & { version: number },
    { startDate, endDate, baseline = 'RECORDED' }: BacktestRequest,
  ): Promise<StoredBacktest> {
    const { organizationId, ruleId } = tested;
    const { sql } = this.database;
    const policy = policyOf(await this.organizations.get(organizationId));
    const allOverrides = await this.catalog.overridesOf(organizationId);
    const overrides = allOverrides.filter(({ controlId }) => controlId === ruleId);
    const period = readPeriod(startDate, endDate, policy.timezone);
    const { total, firstSequence, lastSequence } = await readExtent(sql, organizationId, period);
    const asked = { ...tested, ...period, baseline };
    const data = {
      ...asked,
      total,
      lastSequence,
      replayedThrough: firstSequence - 1,
      setup: saveSetup(policy, overrides),
      results: toJson(noResults()),
      createdById: actor.userId,
    };
    return this.database.transaction(async (tx) => {
      await refuseIfTooMany(tx, organizationId);
      const backtest = await tx.backtest.create({ data, include });
      await this.outbox.publish(tx, organizationId, sliceDue(backtest));
      await this.audit.record(tx, actor, {
        action: 'backtest.started',
        target: ['backtest', backtest.id],
        after: asked,
      });
      return backtest;
    });
  }

  list(where: Tested, query: PageQuery): Promise<Page<StoredBacktest>> {
    const { backtest } = this.database.prisma;
    const orderBy = [{ createdAt: 'desc' as const }, { id: 'asc' as const }];
    return readPage(
      query,
      (range) => backtest.findMany({ where, include, orderBy, ...range }),
      () => backtest.count({ where }),
    );
  }

  async get(tested: Tested, id: string): Promise<StoredBacktest> {
    const { backtest } = this.database.prisma;
    const found = await backtest.findFirst({ where: { ...tested, id }, include });
    if (!found) throw ApiError.notFound('backtest');
    return found;
  }

  async cancel(actor: Actor, tested: Tested, id: string): Promise<StoredBacktest> {
    await this.get(tested, id);
    await this.database.transaction(async (tx) => {
      const { count } = await tx.backtest.updateMany({
        where: { ...tested, id, ...IS_UNFINISHED },
        data: { status: 'CANCELED', finishedAt: new Date() },
      });
      if (count === 0) {
        throw ApiError.conflict('backtest_finished', 'This backtest has ended. Read its results.');
      }
      await this.audit.record(tx, actor, { action: 'backtest.canceled', target: ['backtest', id] });
    });
    return this.get(tested, id);
  }
}

async function refuseIfTooMany(tx: PrismaTransaction, organizationId: string): Promise<void> {
  await lockTenant(tx, organizationId);
  const unfinished = await tx.backtest.count({ where: { organizationId, ...IS_UNFINISHED } });
  if (unfinished < MAX_UNFINISHED) return;
  const detail = `${MAX_UNFINISHED} backtests are under way. Wait for one to end, or cancel one.`;
  throw ApiError.conflict('too_many_backtests', detail);
}
