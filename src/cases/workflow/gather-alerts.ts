import { dueAt, slaOf } from '../../orgs/sla.js';
import type { Organization } from '../../platform/database/generated/client.js';
import type { Sql } from '../../platform/database/sql.js';
import { addEntries } from '../timeline.js';
import { findOpenCases, lastCaseNumber, saveCases } from './open-cases.repository.js';
import { type Gathered, type Joiner, placeAlerts } from './place-alerts.js';

/** Places alerts in cases, and saves those. The caller holds the tenant's lock, and links the alerts. */
export async function gatherAlerts(
  sql: Sql,
  organization: Organization,
  joiners: Joiner[],
  actorId?: string,
): Promise<Gathered> {
  const customerIds = joiners.map(({ payment }) => payment.customerId);
  const openCases = await findOpenCases(sql, organization.id, customerIds);
  const lastNumber = await lastCaseNumber(sql, organization.id);
  const { changed, entries, ...gathered } = placeAlerts(joiners, openCases, lastNumber, actorId);
  const timed = changed.map((one) => ({
    ...one,
    dueAt: dueAt(slaOf(organization), one.priority, one.status, new Date(one.sinceMs)),
  }));
  await saveCases(sql, organization.id, timed);
  await addEntries(sql, organization.id, entries);
  return gathered;
}
