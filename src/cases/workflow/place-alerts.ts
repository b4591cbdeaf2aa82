import { randomUUID } from 'node:crypto';
import type { Placement } from '../../alerts/alert-opener.js';
import { PRIORITIES, priorityOf } from '../../orgs/sla.js';
import type { AlertOrigin, Priority } from '../../platform/database/generated/client.js';
import { customerOf, type Payment } from '../../rules/engine/payment.js';
import { alertInWords, type TimelineEntry } from '../timeline.js';
import { alertStatusFor } from './moves.js';
import type { OpenCase } from './open-cases.repository.js';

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

export interface Gathered {
  /** By alert id. */
  placements: Map<string, Placement>;
  /** The cases that were opened, each with the highest score among its alerts. */
  opened: OpenedCase[];
  /** The ids of older cases that an escalated alert has escalated. */
  escalated: string[];
}

export type OpenedCase = Pick<OpenCase, 'id' | 'number' | 'status'> & { riskScore: number };

interface Placed extends Gathered {
  /** The cases to save, new and old. */
  changed: OpenCase[];
  entries: TimelineEntry[];
}

/** Closing a case holds the tenant's lock while each alert is settled, so their number is bounded. */
const MAX_ALERTS_PER_CASE = 200;

/**
 * Finds each alert a place in its customer's open case, opening one if there is none. A more urgent
 * alert raises the case's priority. The cases given are changed in place.
 */
export function placeAlerts(
  joiners: Joiner[],
  openCases: OpenCase[],
  lastNumber: number,
  actorId?: string,
): Placed {
  const byCustomer = new Map(openCases.map((one) => [one.customerId, one]));
  const placements = new Map<string, Placement>();
  const changed = new Set<OpenCase>();
  const entries: TimelineEntry[] = [];
  const newScores = new Map<OpenCase, number>();
  const unescalated = openCases.filter(({ status }) => status !== 'ESCALATED');

  for (const joiner of joiners) {
    const latest = byCustomer.get(joiner.payment.customerId);
    const existing = latest && latest.alertCount < MAX_ALERTS_PER_CASE ? latest : undefined;
    const home = existing ?? newCase(joiner, ++lastNumber);
    home.priority = moreUrgent(home.priority, priorityOf(joiner.riskScore));
    if (joiner.escalated && home.status !== 'ESCALATED') {
      home.status = 'ESCALATED';
      home.sinceMs = Date.now();
    }
    if (!existing || newScores.has(home))
      newScores.set(home, Math.max(newScores.get(home) ?? 0, joiner.riskScore));
    home.alertCount++;
    byCustomer.set(home.customerId, home);
    changed.add(home);
    placements.set(joiner.id, placementIn(home));
    entries.push({ caseId: home.id, actorId, ...describeJoining(joiner, !existing) });
  }

  return {
    changed: [...changed],
    entries,
    placements,
    opened: [...newScores].map(([{ id, number, status }, riskScore]) => ({
      id,
      number,
      status,
      riskScore,
    })),
    escalated: unescalated.filter(({ status }) => status === 'ESCALATED').map(({ id }) => id),
  };
}

function placementIn({ id, status, assignedToId }: OpenCase): Placement {
  const placement = { caseId: id, status: alertStatusFor(status) };
  return assignedToId ? { ...placement, assignedToId } : placement;
}

function describeJoining(
  { origin, payment, escalated }: Joiner,
  opensCase: boolean,
): Pick<TimelineEntry, 'type' | 'summary'> {
  const alert = `the ${escalated ? 'escalated ' : ''}${alertInWords(origin, payment.body.id)}`;
  return opensCase
    ? { type: 'opened', summary: `Opened the case with ${alert}.` }
    : { type: 'alert_linked', summary: `Added ${alert}.` };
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
    assignedToId: null,
    alertCount: 0,
    sinceMs: Date.now(),
  };
}

function moreUrgent(one: Priority, other: Priority): Priority {
  return PRIORITIES.indexOf(one) >= PRIORITIES.indexOf(other) ? one : other;
}
