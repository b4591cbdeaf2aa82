import type { PrismaTransaction } from '../platform/database/database.js';
import type { Case } from '../platform/database/generated/client.js';
import { ApiError } from '../platform/http/api-error.js';

export async function getCase(
  db: PrismaTransaction,
  organizationId: string,
  id: string,
): Promise<Case> {
  const found = await db.case.findFirst({ where: { organizationId, id } });
  if (!found) throw ApiError.notFound('case');
  return found;
}
