import type { PrismaTransaction } from '../../platform/database/database.js';
import type { Transaction } from '../../platform/database/generated/client.js';
import { ApiError } from '../../platform/http/api-error.js';

/** Oldest first. Every id must be one of the organization's payments. */
export async function getPayments(
  db: PrismaTransaction,
  organizationId: string,
  ids: string[],
): Promise<Transaction[]> {
  const rows = await db.transaction.findMany({
    where: { organizationId, id: { in: ids } },
    orderBy: [{ occurredAt: 'asc' }, { sequence: 'asc' }],
  });
  const found = new Set(rows.map(({ id }) => id));
  const unknown = ids.find((id) => !found.has(id));
  if (unknown) throw ApiError.invalidField('transactionIds', `has ${unknown}, which is no payment`);
  return rows;
}
