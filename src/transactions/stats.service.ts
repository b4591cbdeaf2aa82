import { Injectable } from '@nestjs/common';
import { OrganizationsService } from '../orgs/organizations.service.js';
import { Database } from '../platform/database/database.js';
import { toMajorUnits } from '../platform/money/money.js';
import { DAY_MS } from '../platform/time/durations.js';
import { amountInSql } from './amount-in-sql.js';
import type { StatsResponse } from './transaction.responses.js';

const PERIOD_MS = 30 * DAY_MS;

const TOTALS = `
  SELECT * FROM (
    SELECT count(*)::int AS total, count(*) FILTER (WHERE flagged)::int AS flagged
    FROM transaction_listings WHERE organization_id = $1 AND occurred_at > $2
  ) AS counts, (
    SELECT count(*)::int AS blocked,
           count(*) FILTER (WHERE value IS NULL)::int AS "blockedWithoutRate",
           coalesce(sum(value), 0)::text AS "blockedMinor"
    FROM (
      SELECT ${amountInSql('$3')} AS value
      FROM transaction_listings AS listing JOIN transactions USING (organization_id, sequence)
      WHERE organization_id = $1 AND listing.occurred_at > $2 AND listing.final_decision = 'BLOCK'
    ) AS payments
  ) AS blocks`;

interface Totals {
  total: number;
  flagged: number;
  blocked: number;
  blockedWithoutRate: number;
  blockedMinor: string;
}

@Injectable()
export class StatsService {
  constructor(
    private readonly database: Database,
    private readonly organizations: OrganizationsService,
  ) {}

  async lastThirtyDays(organizationId: string): Promise<StatsResponse> {
    const { baseCurrency } = await this.organizations.get(organizationId);
    const since = new Date(Date.now() - PERIOD_MS);
    const { rows } = await this.database.sql.query<Totals>(TOTALS, [
      organizationId,
      since,
      baseCurrency,
    ]);
    const { total, flagged, blocked, blockedWithoutRate, blockedMinor } = rows[0] as Totals;
    return {
      totalTransactions: total,
      fraudPrevented: toMajorUnits(BigInt(blockedMinor), baseCurrency),
      flagRate: `${(total === 0 ? 0 : (100 * flagged) / total).toFixed(1)}%`,
      currency: baseCurrency,
      flaggedTransactions: flagged,
      blockedTransactions: blocked,
      blockedWithoutRate,
    };
  }
}
