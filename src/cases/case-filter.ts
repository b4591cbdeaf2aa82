import { matchingAlerts } from '../alerts/alert-filter.js';
import type { Prisma } from '../platform/database/generated/client.js';
import { between } from '../platform/time/instants.js';
import type { CaseQuery } from './case.requests.js';

export function matchingCases(query: CaseQuery): Prisma.CaseWhereInput {
  const { status, state, priority, assigned, assignedToId, customerId } = query;
  const dueAt = { open: { not: null }, overdue: { lte: new Date() }, closed: null };
  const alerts = matchingAlerts(query);
  const breachedAt = between({ from: query.breachedFrom, to: query.breachedTo });
  return {
    createdAt: between(query),
    ...(status && { status }),
    ...(state && { dueAt: dueAt[state] }),
    ...(priority && { priority }),
    ...(assigned && { assignedToId: assigned === 'true' ? { not: null } : null }),
    ...(assignedToId && { assignedToId }),
    ...(customerId && { customerId }),
    ...(narrows(alerts) && { alerts: { some: alerts } }),
    ...(narrows(breachedAt) && {
      events: { some: { type: 'sla_breached', createdAt: breachedAt } },
    }),
  };
}

function narrows(filter: object): boolean {
  return Object.keys(filter).length > 0;
}
