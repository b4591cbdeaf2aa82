import { Injectable } from '@nestjs/common';
import { toUserSummary } from '../orgs/membership.responses.js';
import { OrganizationsService } from '../orgs/organizations.service.js';
import { Database } from '../platform/database/database.js';
import type { Case, User } from '../platform/database/generated/client.js';
import { ApiError } from '../platform/http/api-error.js';
import { type Page, readPage } from '../platform/http/paging.js';
import { toMajorUnits } from '../platform/money/money.js';
import { amountInSql } from '../transactions/amount-in-sql.js';
import { caseReference } from './case-reference.js';
import { matchingCases } from './case-filter.js';
import type { CaseQuery } from './case.requests.js';
import type { CaseSummary } from './case.responses.js';

type AssignedCase = Case & { assignee: User | null };

interface Totals {
  caseId: string;
  linkedAlerts: number;
  heldPayments: number;
  paymentsWithoutRate: number;
  riskScore: number;
  valueMinor: string;
  primaryControl: string;
  triggeredControls: string[];
}

const TOTALS = `
  SELECT case_id AS "caseId", count(*)::int AS "linkedAlerts", max(risk_score) AS "riskScore",
         count(*) FILTER (WHERE final_decision = 'REVIEW' AND origin = 'PAYMENT')::int AS "heldPayments",
         count(*) FILTER (WHERE value IS NULL)::int AS "paymentsWithoutRate",
         coalesce(sum(value), 0)::text AS "valueMinor",
         (array_agg(primary_control ORDER BY risk_score DESC, sequence))[1] AS "primaryControl",
         ARRAY(
           SELECT DISTINCT jsonb_array_elements_text(triggered_controls) FROM alerts AS linked
           WHERE linked.organization_id = $1 AND linked.case_id = alert.case_id ORDER BY 1
         ) AS "triggeredControls"
  FROM alerts AS alert, LATERAL (
    SELECT coalesce((findings->>'riskScore')::float8, risk_score) AS risk_score, final_decision,
           CASE WHEN origin = 'PAYMENT' THEN ${amountInSql('$3')} ELSE 0 END AS value
    FROM transactions WHERE organization_id = $1 AND id = alert.transaction_id LIMIT 1
  ) AS payment
  WHERE organization_id = $1 AND case_id = ANY($2::uuid[]) GROUP BY case_id`;

/** Reads cases, with totals worked out from their alerts so that they cannot fall behind. */
@Injectable()
export class CasesService {
  constructor(
    private readonly database: Database,
    private readonly organizations: OrganizationsService,
  ) {}

  list(organizationId: string, query: CaseQuery): Promise<Page<CaseSummary>> {
    const { prisma } = this.database;
    const where = { organizationId, ...matchingCases(query) };
    return readPage(
      query,
      async (range) =>
        this.summarize(
          organizationId,
          await prisma.case.findMany({
            where,
            include: { assignee: true },
            orderBy: { number: 'desc' },
            ...range,
          }),
        ),
      () => prisma.case.count({ where }),
    );
  }

  async read(organizationId: string, id: string): Promise<CaseSummary> {
    const found = await this.database.prisma.case.findMany({
      where: { organizationId, id },
      include: { assignee: true },
    });
    const [summary] = await this.summarize(organizationId, found);
    if (!summary) throw ApiError.notFound('case');
    return summary;
  }

  private async summarize(organizationId: string, cases: AssignedCase[]): Promise<CaseSummary[]> {
    const { baseCurrency } = await this.organizations.get(organizationId);
    const ids = cases.map(({ id }) => id);
    const { rows } = await this.database.sql.query<Totals>(TOTALS, [
      organizationId,
      ids,
      baseCurrency,
    ]);
    // A case is stored together with its first alert, so each has totals.
    return cases.map((one) =>
      toSummary(one, rows.find(({ caseId }) => caseId === one.id) as Totals, baseCurrency),
    );
  }
}

function toSummary(
  one: AssignedCase,
  { caseId: id, valueMinor, ...totals }: Totals,
  currency: string,
): CaseSummary {
  const { title, description, customerId, status, priority, dueAt, outcomeReason, outcomeContext } =
    one;
  return {
    id,
    caseReference: caseReference(one.number),
    title,
    description,
    primaryCustomer: one.customerName,
    customerId,
    status,
    priority,
    ...totals,
    controlCount: totals.triggeredControls.length,
    totalFlaggedValue: toMajorUnits(BigInt(valueMinor), currency),
    currency,
    assignee: one.assignee && toUserSummary(one.assignee),
    dueAt,
    slaBreached: dueAt !== null && dueAt <= new Date(),
    outcomeReason,
    outcomeContext,
    createdAt: one.createdAt,
    updatedAt: one.updatedAt,
  };
}
