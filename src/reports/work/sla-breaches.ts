import { matchingCases } from '../../cases/case-filter.js';
import type { PrismaTransaction } from '../../platform/database/database.js';
import type { Scope } from '../scope.js';

/** A case that breached twice in the period counts once. */
export function countBreaches(db: PrismaTransaction, scope: Scope): Promise<number> {
  const { organization, calendar, filter } = scope;
  const breached = matchingCases({
    ...filter,
    breachedFrom: calendar.startsAt.toISOString(),
    breachedTo: calendar.endsAt.toISOString(),
  });
  return db.case.count({ where: { organizationId: organization.id, ...breached } });
}
