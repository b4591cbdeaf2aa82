import { randomUUID } from 'node:crypto';
import type { Placement } from '../../alerts/alert-opener.js';
import { dueAt, PRIORITIES, priorityOf, slaOf } from '../../orgs/sla.js';
import type {
  CaseStatus,
  Organization,
  Priority,
} from '../../platform/database/generated/client.js';
import { BulkInsert, type Sql } from '../../platform/database/sql.js';
import { customerOf, type Payment } from '../../rules/engine/payment.js';
import { addEntries, alertInWords, type TimelineEntry } from '../timeline.js';
import { alertStatusFor } from './moves.js';
import type { AlertOrigin } from '../../platform/database/generated/enums.js';

export interface Joiner {
  origin: AlertOrigin;
  id: string;
  payment: Payment;
  riskScore: number;
  /** The name of its most severe control, if any fired. */
  reason: string | undefined;
  narrative: string;
  /** An escalated alert escalates its case, or joining one would undo the escalation. */
  escalated?: boolean;
}

interface OpenCase {
  id: string;
  number: number;
  title: string;
  description: string;
  customerId: string;
  customerName: string;
  status: CaseStatus;
  priority: Priority;
  sinceMs: number;
  alertCount: number;
}

export interface Gathered {
  /** By alert id. */
  placements: Map<string, Placement>;
  /** The cases that were opened, each with the highest score among its alerts. */
  opened: OpenedCase[];
  /** The ids of older cases that an escalated alert has escalated. */
  escalated: string[];
}

export type OpenedCase = Pick<OpenCase, 'id' | 'number' | 'status'> & { riskScore: number };

/** Closing a case holds the tenant's lock while each alert is settled, so their number is bounded. */
export const MAX_ALERTS_PER_CASE = 200;

// If a customer has several, as after a reopening, the newest comes last and so is the one used.
const FIND_OPEN = `
  SELECT id::text, number, title, description, customer_id AS "customerId", customer_name AS "customerName",
         status::text, priority::text, round(extract(epoch FROM status_since) * 1000)::float8 AS "sinceMs",
         (SELECT count(*)::int FROM alerts WHERE organization_id = $1::uuid AND case_id = cases.id) AS "alertCount"
  FROM cases WHERE organization_id = $1::uuid AND customer_id = ANY($2::text[]) AND due_at IS NOT NULL
  ORDER BY number`;

const LAST_NUMBER =
  'SELECT coalesce(max(number), 0) AS last FROM cases WHERE organization_id = $1::uuid';

const saveCases = new BulkInsert<OpenCase & { dueAt: Date | null }>(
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

/**
 * Finds each alert a place in its customer's open case, opening one if there is none. A more urgent
 * alert raises the case's priority. The caller holds the tenant's lock, and links the alerts.
 */
export async function gatherAlerts(
  sql: Sql,
  organization: Organization,
  joiners: Joiner[],
  actorId?: string,
): Promise<Gathered> {
  const customerIds = joiners.map(({ payment }) => payment.customerId);
  const found = await sql.query<OpenCase>(FIND_OPEN, [organization.id, customerIds]);
  const numbers = await sql.query<{ last: number }>(LAST_NUMBER, [organization.id]);
  let lastNumber = numbers.rows[0]?.last ?? 0;
  const byCustomer = new Map(found.rows.map((one) => [one.customerId, one]));
  const placements = new Map<string, Placement>();
  const changed = new Set<OpenCase>();
  const entries: TimelineEntry[] = [];
  const newScores = new Map<OpenCase, number>();
  const calm = found.rows.filter(({ status }) => status !== 'ESCALATED');

  for (const joiner of joiners) {
    const latest = byCustomer.get(joiner.payment.customerId);
    const existing = latest && latest.alertCount < MAX_ALERTS_PER_CASE ? latest : undefined;
    const home = existing ?? newCase(joiner, ++lastNumber);
    home.priority = moreUrgent(home.priority, priorityOf(joiner.riskScore));
    if (joiner.escalated && home.status !== 'ESCALATED') {
      Object.assign(home, { status: 'ESCALATED', sinceMs: Date.now() });
    }
    if (!existing || newScores.has(home))
      newScores.set(home, Math.max(newScores.get(home) ?? 0, joiner.riskScore));
    home.alertCount++;
    byCustomer.set(home.customerId, home);
    changed.add(home);
    placements.set(joiner.id, { caseId: home.id, status: alertStatusFor(home.status) });
    const [type, verb] = existing ? ['alert_linked', 'Added'] : ['opened', 'Opened the case with'];
    entries.push({
      caseId: home.id,
      type,
      actorId,
      summary: `${verb} the ${joiner.escalated ? 'escalated ' : ''}${alertInWords(joiner.origin, joiner.payment.body.id)}.`,
    });
  }

  const timed = [...changed].map((one) => ({
    ...one,
    dueAt: dueAt(slaOf(organization), one.priority, one.status, new Date(one.sinceMs)),
  }));
  await saveCases.run(sql, organization.id, timed);
  await addEntries(sql, organization.id, entries);
  return {
    placements,
    opened: [...newScores].map(([{ id, number, status }, riskScore]) => ({
      id,
      number,
      status,
      riskScore,
    })),
    escalated: calm.filter(({ status }) => status === 'ESCALATED').map(({ id }) => id),
  };
}

function newCase({ payment, reason = 'Alert', narrative }: Joiner, number: number): OpenCase {
  const { name } = customerOf(payment);
  return {
    id: randomUUID(),
    number,
    title: `${reason}: ${name}`,
    description: narrative,
    customerId: payment.customerId,
    customerName: name,
    status: 'OPEN',
    priority: 'Low',
    alertCount: 0,
    sinceMs: Date.now(),
  };
}

function moreUrgent(one: Priority, other: Priority): Priority {
  return PRIORITIES.indexOf(one) >= PRIORITIES.indexOf(other) ? one : other;
}
