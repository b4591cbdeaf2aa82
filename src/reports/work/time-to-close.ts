import type { Sql } from '../../platform/database/sql.js';
import type { ClosingTimes, TimeToClose } from '../report.responses.js';
import { MATCHES_FILTER, parametersOf, type Scope } from '../scope.js';
import { ALERTS_IN_SCOPE } from './alert-outcomes.js';

const ALERTS = timesOf(`
  SELECT closed_at - created_at ${ALERTS_IN_SCOPE} AND closed_at IS NOT NULL`);

// A closed case has no due time, and has had its status since it closed.
const CASES = timesOf(`
  SELECT status_since - created_at FROM cases
  WHERE organization_id = $1 AND created_at BETWEEN $2 AND $3 AND due_at IS NULL
    AND (num_nonnulls($4::text, $5::text[], $6::text) = 0 OR id IN (
      SELECT case_id FROM alerts WHERE organization_id = $1 AND ${MATCHES_FILTER}
    ))`);

export async function readTimeToClose(sql: Sql, scope: Scope): Promise<TimeToClose> {
  const read = async (statement: string): Promise<ClosingTimes> =>
    (await sql.query<ClosingTimes>(statement, parametersOf(scope))).rows[0] as ClosingTimes;
  return { alerts: await read(ALERTS), cases: await read(CASES) };
}

function timesOf(durations: string): string {
  return `
    SELECT count(*)::int AS closed,
           round(percentile_cont(0.5) WITHIN GROUP (ORDER BY date_part('epoch', took))) AS "medianSeconds",
           round(percentile_disc(0.9) WITHIN GROUP (ORDER BY date_part('epoch', took))) AS "p90Seconds"
    FROM (${durations}) AS closed (took)`;
}
