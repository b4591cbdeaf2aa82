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

/** A search that fills its page from this many of the newest rows is taken to be a broad one. */
const SAMPLE_ROWS = 10_000;
const NEWEST_FIRST = Prisma.sql`ORDER BY occurred_at DESC, sequence DESC`;

/** One page of the transactions that match, newest first, and how many match in all. */
export async function findListed(
  sql: Sql,
  organizationId: string,
  query: TransactionQuery,
  range: Range,
): Promise<Listed> {
  const conditions = Prisma.join(conditionsOf(organizationId, query), ' AND ');
  const rows = Prisma.sql`
    SELECT occurred_at, sequence, search_text FROM transaction_listings WHERE ${conditions}`;
  if (!query.search) return read(sql, Prisma.sql`SELECT ${countOf(rows)}, ${pageOf(rows, range)}`);

  const search = containing(query.search);
  const matchesAmong = (some: Prisma.Sql): Prisma.Sql =>
    Prisma.sql`SELECT occurred_at, sequence FROM (${some}) AS candidates WHERE ${search}`;
  const newest = Prisma.sql`${rows} ${NEWEST_FIRST} LIMIT ${SAMPLE_ROWS}`;
  const sample = Prisma.sql`SELECT ${pageOf(matchesAmong(newest), range)}`;
  const { sequences } = await read<Pick<Listed, 'sequences'>>(sql, sample);
  if (sequences.length === range.take) {
    const count = Prisma.sql`SELECT ${countOf(matchesAmong(rows))}`;
    return { sequences, ...(await read<Pick<Listed, 'total'>>(sql, count)) };
  }
  // A narrow search has to read every row for its page too, so the two share one reading.
  const matches = Prisma.sql`TABLE matches`;
  return read(
    sql,
    Prisma.sql`
      WITH matches AS MATERIALIZED (${matchesAmong(rows)})
      SELECT ${countOf(matches)}, ${pageOf(matches, range)}`,
  );
}

function countOf(rows: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`(SELECT count(*)::int FROM (${rows}) AS counted) AS total`;
}

function pageOf(rows: Prisma.Sql, { skip, take }: Range): Prisma.Sql {
  return Prisma.sql`ARRAY(
    SELECT sequence FROM (${rows}) AS paged ${NEWEST_FIRST} OFFSET ${skip} LIMIT ${take}
  )::text[] AS sequences`;
}

async function read<Row extends Partial<Listed>>(sql: Sql, query: Prisma.Sql): Promise<Row> {
  const { rows } = await sql.query<Row>(query.text, query.values);
  return rows[0] as Row;
}

/** All but the search. */
function conditionsOf(organizationId: string, query: TransactionQuery): Prisma.Sql[] {
  const { decision, finalDecision, flagged, channel, direction } = query;
  const { ruleFamily, customerId, importId } = query;
  const { gte: from, lte: to } = between(query);
  const conditions = [
    Prisma.sql`organization_id = ${organizationId}`,
    from && Prisma.sql`occurred_at >= ${from}`,
    to && Prisma.sql`occurred_at <= ${to}`,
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

/** The planner expects `> 0` to pass a third of all rows, and would then read them on one core. */
function containing(search: string): Prisma.Sql {
  return Prisma.sql`least(strpos(search_text, ${foldText(search.trim())}), 1) = 1`;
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
