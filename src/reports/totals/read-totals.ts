import type { Decision } from '../../platform/database/generated/enums.js';
import type { Sql } from '../../platform/database/sql.js';
import { MATCHES_FILTER, parametersOf, type Scope } from '../scope.js';
import { DIMENSIONS, MEASURES, uncounted } from './totals-sql.js';

/** The payments of one day that are alike. */
export interface Total {
  /** Its place in the calendar. */
  day: number;
  channel: string;
  decision: Decision;
  finalDecision: Decision;
  flagged: boolean;
  /** The base currency, unless they have no value in it. */
  currency: string;
  payments: number;
  valueMinor: string;
}

const COUNTED = `(SELECT coalesce(max(counted_through), 0) FROM report_cursors WHERE organization_id = $1)`;
const LAST = '(SELECT last_sequence FROM tenant_sequences WHERE organization_id = $1)';

// One statement, so that a roll-up that commits meanwhile is seen whole or not at all.
const TOTALS = `
  SELECT width_bucket(starts_at, $7::timestamptz[]) - 1 AS day,
         channel, decision, final_decision AS "finalDecision", flagged,
         CASE converted_to WHEN $8 THEN $8 ELSE currency END AS currency,
         sum(payments)::float8 AS payments,
         sum(CASE WHEN converted_to = $8 AND currency <> $8 THEN converted_minor ELSE amount_minor END)::text
           AS "valueMinor"
  FROM (
    SELECT ${DIMENSIONS}, ${MEASURES} FROM report_totals WHERE organization_id = $1
    UNION ALL ${uncounted(COUNTED, LAST, 'report_corrections')}
  ) AS totals
  WHERE starts_at BETWEEN $2 AND $3 AND ${MATCHES_FILTER}
  GROUP BY 1, 2, 3, 4, 5, 6 HAVING sum(payments) > 0`;

export async function readTotals(sql: Sql, scope: Scope): Promise<Total[]> {
  const { calendar, organization } = scope;
  const parameters = [...parametersOf(scope), calendar.dayStarts, organization.baseCurrency];
  return (await sql.query<Total>(TOTALS, parameters)).rows;
}
