import { alertsThatAre, matchingAlerts } from '../../alerts/alert-filter.js';
import { matchingCases } from '../../cases/case-filter.js';
import { toUserSummary, type UserSummary } from '../../orgs/membership.responses.js';
import { slaOf } from '../../orgs/sla.js';
import type { PrismaTransaction } from '../../platform/database/database.js';
import type { AnalystBacklog, Backlog } from '../report.responses.js';
import type { Scope } from '../scope.js';

type State = 'open' | 'overdue';
/** By assignee. */
type Counts = Map<string | null, number>;

/** The longest first. It counts with the lists' own filters, so the two cannot disagree. */
export async function readBacklog(db: PrismaTransaction, scope: Scope): Promise<AnalystBacklog[]> {
  const openAlerts = await countAlerts(db, scope, 'open');
  const overdueAlerts = await countAlerts(db, scope, 'overdue');
  const openCases = await countCases(db, scope, 'open');
  const overdueCases = await countCases(db, scope, 'overdue');
  const ids = [...new Set([...openAlerts.keys(), ...openCases.keys()])];
  const users = await db.user.findMany({ where: { id: { in: ids.filter((id) => id !== null) } } });
  const analysts = new Map<string | null, UserSummary>(
    users.map((user) => [user.id, toUserSummary(user)]),
  );
  return ids
    .sort()
    .map((id) => ({
      analyst: analysts.get(id) ?? null,
      openAlerts: openAlerts.get(id) ?? 0,
      overdueAlerts: overdueAlerts.get(id) ?? 0,
      openCases: openCases.get(id) ?? 0,
      overdueCases: overdueCases.get(id) ?? 0,
    }))
    .sort((a, b) => b.openAlerts - a.openAlerts || b.openCases - a.openCases);
}

export function totalBacklog(backlogs: Backlog[]): Backlog {
  const sum = (field: keyof Backlog): number => backlogs.reduce((all, one) => all + one[field], 0);
  return {
    openAlerts: sum('openAlerts'),
    overdueAlerts: sum('overdueAlerts'),
    openCases: sum('openCases'),
    overdueCases: sum('overdueCases'),
  };
}

async function countAlerts(db: PrismaTransaction, scope: Scope, state: State): Promise<Counts> {
  const { organization, filter } = scope;
  const matching = { ...matchingAlerts(filter), ...alertsThatAre(state, slaOf(organization)) };
  const where = { organizationId: organization.id, ...matching };
  const groups = await db.alert.groupBy({ by: 'assignedToId', where, _count: true });
  return new Map(groups.map(({ assignedToId, _count }) => [assignedToId, _count]));
}

async function countCases(db: PrismaTransaction, scope: Scope, state: State): Promise<Counts> {
  const { organization, filter } = scope;
  const where = { organizationId: organization.id, ...matchingCases({ ...filter, state }) };
  const groups = await db.case.groupBy({ by: 'assignedToId', where, _count: true });
  return new Map(groups.map(({ assignedToId, _count }) => [assignedToId, _count]));
}
