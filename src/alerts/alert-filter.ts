import { dueAt, PRIORITIES, type SlaConfig } from '../orgs/sla.js';
import type { AlertStatus, Priority, Prisma } from '../platform/database/generated/client.js';
import { escapeLike, foldText } from '../platform/text/fold.js';
import { between } from '../platform/time/instants.js';
import { matchingRoute, type PaymentFilter } from '../transactions/payment-filter.js';
import type { AlertQuery } from './alert.requests.js';

const UNCLOSED: AlertStatus[] = ['OPEN', 'ESCALATED'];

export function toFilter(query: AlertQuery, sla: SlaConfig): Prisma.AlertWhereInput {
  const { status, origin, assignedToId, caseId, transactionId } = query;
  const { held, assigned, search, customerId, state, control } = query;
  const conditions: (Prisma.AlertWhereInput | '' | undefined)[] = [
    status && { status },
    origin && { origin },
    assignedToId && { assignedToId },
    caseId && { caseId },
    transactionId && { transactionId },
    assigned && { assignedToId: assigned === 'true' ? { not: null } : null },
    search && { listing: { searchText: { contains: escapeLike(foldText(search.trim())) } } },
    customerId && { transaction: { customerId } },
    held && { listing: { isHolding: held === 'true' } },
    state && alertsThatAre(state, sla),
    control && { triggeredControls: { array_contains: [control] } },
    { occurredAt: between(query), ...matchingAlerts(query) },
  ];
  return { AND: conditions.filter((condition) => typeof condition === 'object') };
}

export function matchingAlerts(filter: PaymentFilter): Prisma.AlertWhereInput {
  const { ruleFamily } = filter;
  return { ...matchingRoute(filter), ...(ruleFamily && { ruleFamily }) };
}

export function alertsThatAre(
  state: NonNullable<AlertQuery['state']>,
  sla: SlaConfig,
): Prisma.AlertWhereInput {
  if (state !== 'overdue') return { status: { [state === 'open' ? 'in' : 'notIn']: UNCLOSED } };
  const late = UNCLOSED.flatMap((status) => PRIORITIES.map((one) => lateAs(status, one, sla)));
  return { status: { in: UNCLOSED }, OR: late };
}

function lateAs(status: AlertStatus, priority: Priority, sla: SlaConfig): Prisma.AlertWhereInput {
  const allowedMs = Number(dueAt(sla, priority, status, new Date(0)));
  return { status, priority, createdAt: { lte: new Date(Date.now() - allowedMs) } };
}
