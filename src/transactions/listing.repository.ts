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

/** Filters that fill their page from this many of the newest rows are taken to be broad ones. */
const SAMPLE_ROWS = 10_000;
/** Setting more matches than this aside would take about as long as reading the rows again. */
const MANY_MATCHES = 200_000;
const NEWEST_FIRST = Prisma.sql`ORDER BY occurred_at DESC, sequence DESC`;

/**
 * One page of the transactions that match, newest first, and how many match in all. The count may
 * have to read every row of the period, so the page comes from the newest rows if it can, or else
 * from the count's own reading. Only a page far back among very many matches is read separately.
 */
export async function findListed(
  sql: Sql,
  organizationId: string,
  query: TransactionQuery,
  range: Range,
): Promise<Listed> {
  const inPeriod = rowsInPeriod(organizationId, query);
  const filters = filtersOf(organizationId, query);
  const matches = matchesAmong(inPeriod, filters);

  const newest = Prisma.sql`${inPeriod} ${NEWEST_FIRST} LIMIT ${SAMPLE_ROWS}`;
  const sample = Prisma.sql`SELECT ${pageOf(matchesAmong(newest, filters), range)}`;
  const { sequences } = await read<Pick<Listed, 'sequences'>>(sql, sample);
  if (sequences.length === range.take) {
    const count = Prisma.sql`SELECT ${countOf(matches)}`;
    return { sequences, ...(await read<Pick<Listed, 'total'>>(sql, count)) };
  }

  const few = await read<Listed>(
    sql,
    Prisma.sql`
      WITH few AS MATERIALIZED (${matches} LIMIT ${MANY_MATCHES})
      ${countAndPageOf(Prisma.sql`TABLE few`, range)}`,
  );
  return few.total < MANY_MATCHES ? few : read(sql, countAndPageOf(matches, range));
}

function rowsInPeriod(organizationId: string, query: TransactionQuery): Prisma.Sql {
  const { gte: from, lte: to } = between(query);
  const conditions = allOf([
    Prisma.sql`organization_id = ${organizationId}`,
    from && Prisma.sql`occurred_at >= ${from}`,
    to && Prisma.sql`occurred_at <= ${to}`,
  ]);
  return Prisma.sql`SELECT * FROM transaction_listings WHERE ${conditions}`;
}

function matchesAmong(rows: Prisma.Sql, filters: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`SELECT occurred_at, sequence FROM (${rows}) AS candidates WHERE ${filters}`;
}

function countAndPageOf(rows: Prisma.Sql, range: Range): Prisma.Sql {
  return Prisma.sql`SELECT ${countOf(rows)}, ${pageOf(rows, range)}`;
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

function filtersOf(organizationId: string, query: TransactionQuery): Prisma.Sql {
  const { decision, finalDecision, flagged, channel, direction } = query;
  const { ruleFamily, customerId, importId, search } = query;
  return allOf([
    decision && Prisma.sql`decision = ${decision}`,
    finalDecision && Prisma.sql`final_decision = ${finalDecision}`,
    flagged && Prisma.sql`flagged = ${flagged === 'true'}`,
    channel && Prisma.sql`channel = ANY(${spellingsOf(channel)})`,
    direction && Prisma.sql`direction = ${direction}`,
    importId && Prisma.sql`import_id = ${importId}`,
    customerId && ofCustomer(organizationId, customerId),
    ruleFamily && alertedBy(organizationId, ruleFamily),
    search && containing(search),
  ]);
}

function allOf(conditions: (Prisma.Sql | '' | undefined)[]): Prisma.Sql {
  const given = conditions.filter((condition) => typeof condition === 'object');
  return given.length > 0 ? Prisma.join(given, ' AND ') : Prisma.sql`true`;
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
