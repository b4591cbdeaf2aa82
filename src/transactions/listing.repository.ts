import { Prisma } from '../platform/database/generated/client.js';
import type { Sql } from '../platform/database/sql.js';
import type { Range } from '../platform/http/paging.js';
import { foldText } from '../platform/text/fold.js';
import { between } from '../platform/time/instants.js';
import { spellingsOf } from './payment-filter.js';
import type { TransactionQuery } from './transaction.queries.js';

export interface Listed {
  /** Of the page's transactions. */
  sequences: string[];
  total: number;
}

/** One page of the transactions that match, newest first, and how many match in all. */
export async function findListed(
  sql: Sql,
  organizationId: string,
  query: TransactionQuery,
  { skip, take }: Range,
): Promise<Listed> {
  // A search has to read every row, so the page and the total share one reading.
  const reading = query.search ? Prisma.sql`MATERIALIZED` : Prisma.sql`NOT MATERIALIZED`;
  const { text, values } = Prisma.sql`
    WITH matches AS ${reading} (
      SELECT occurred_at, sequence FROM transaction_listings
      WHERE ${Prisma.join(conditionsOf(organizationId, query), ' AND ')}
    )
    SELECT (SELECT count(*)::int FROM matches) AS total,
           ARRAY(
             SELECT sequence FROM matches
             ORDER BY occurred_at DESC, sequence DESC OFFSET ${skip} LIMIT ${take}
           )::text[] AS sequences`;
  const { rows } = await sql.query<Listed>(text, values);
  return rows[0] as Listed;
}

function conditionsOf(organizationId: string, query: TransactionQuery): Prisma.Sql[] {
  const { search, decision, finalDecision, flagged, channel, direction } = query;
  const { ruleFamily, customerId, importId } = query;
  const { gte: from, lte: to } = between(query);
  const conditions = [
    Prisma.sql`organization_id = ${organizationId}`,
    from && Prisma.sql`occurred_at >= ${from}`,
    to && Prisma.sql`occurred_at <= ${to}`,
    search && Prisma.sql`strpos(search_text, ${foldText(search.trim())}) > 0`,
    decision && Prisma.sql`decision = ${decision}`,
    finalDecision && Prisma.sql`final_decision = ${finalDecision}`,
    flagged && Prisma.sql`flagged = ${flagged === 'true'}`,
    channel && Prisma.sql`channel = ANY(${spellingsOf(channel)})`,
    direction && Prisma.sql`direction = ${direction}`,
    importId && Prisma.sql`import_id = ${importId}`,
    customerId && ofCustomer(organizationId, customerId),
    ruleFamily && alertedBy(organizationId, ruleFamily),
  ];
  return conditions.filter((condition) => typeof condition === 'object');
}

function ofCustomer(organizationId: string, customerId: string): Prisma.Sql {
  return Prisma.sql`(occurred_at, sequence) IN (
    SELECT occurred_at, sequence FROM transactions
    WHERE organization_id = ${organizationId} AND customer_id = ${customerId})`;
}

function alertedBy(organizationId: string, ruleFamily: string): Prisma.Sql {
  return Prisma.sql`(occurred_at, sequence) IN (
    SELECT occurred_at, sequence FROM alerts
    WHERE organization_id = ${organizationId} AND origin = 'PAYMENT' AND rule_family = ${ruleFamily})`;
}
