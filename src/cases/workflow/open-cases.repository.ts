import type { CaseStatus, Priority } from '../../platform/database/generated/client.js';
import { BulkInsert, type Sql } from '../../platform/database/sql.js';
import { INVESTIGATORS } from '../../platform/http/access.js';

export interface OpenCase {
  id: string;
  number: number;
  title: string;
  description: string;
  customerId: string;
  customerName: string;
  status: CaseStatus;
  priority: Priority;
  /** Null too if its assignee has since left, or can no longer do the work. */
  assignedToId: string | null;
  sinceMs: number;
  alertCount: number;
}

type TimedCase = OpenCase & { dueAt: Date | null };

// If a customer has several, as after a reopening, the newest comes last and so is the one used.
const FIND_OPEN = `
  SELECT id::text, number, title, description, customer_id AS "customerId", customer_name AS "customerName",
         status::text, priority::text, round(extract(epoch FROM status_since) * 1000)::float8 AS "sinceMs",
         (SELECT user_id::text FROM memberships
          WHERE organization_id = $1::uuid AND user_id = cases.assigned_to_id
            AND NOT pending AND role::text = ANY($3::text[])) AS "assignedToId",
         (SELECT count(*)::int FROM alerts WHERE organization_id = $1::uuid AND case_id = cases.id) AS "alertCount"
  FROM cases WHERE organization_id = $1::uuid AND customer_id = ANY($2::text[]) AND due_at IS NOT NULL
  ORDER BY number`;

const LAST_NUMBER =
  'SELECT coalesce(max(number), 0) AS last FROM cases WHERE organization_id = $1::uuid';

const SAVE = new BulkInsert<TimedCase>(
  'cases',
  [
    ['id', 'uuid', (one) => one.id],
    ['number', 'int', (one) => one.number],
    ['title', 'text', (one) => one.title],
    ['description', 'text', (one) => one.description],
    ['customer_id', 'text', (one) => one.customerId],
    ['customer_name', 'text', (one) => one.customerName],
    ['status', 'case_status', (one) => one.status],
    ['priority', 'priority', (one) => one.priority],
    ['status_since', 'timestamptz', (one) => new Date(one.sinceMs)],
    ['due_at', 'timestamptz', (one) => one.dueAt],
  ],
  `ON CONFLICT (organization_id, id) DO UPDATE SET
     due_at = CASE WHEN (excluded.priority, excluded.status) = (cases.priority, cases.status)
                   THEN cases.due_at ELSE excluded.due_at END,
     breach_noted = cases.breach_noted AND excluded.status = cases.status,
     priority = excluded.priority, status = excluded.status, status_since = excluded.status_since,
     updated_at = now()`,
);

export async function findOpenCases(
  sql: Sql,
  organizationId: string,
  customerIds: string[],
): Promise<OpenCase[]> {
  const values = [organizationId, customerIds, INVESTIGATORS];
  return (await sql.query<OpenCase>(FIND_OPEN, values)).rows;
}

export async function lastCaseNumber(sql: Sql, organizationId: string): Promise<number> {
  const { rows } = await sql.query<{ last: number }>(LAST_NUMBER, [organizationId]);
  return rows[0]?.last ?? 0;
}

export async function saveCases(
  sql: Sql,
  organizationId: string,
  cases: TimedCase[],
): Promise<void> {
  await SAVE.run(sql, organizationId, cases);
}
