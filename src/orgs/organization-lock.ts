import type { PrismaTransaction } from '../platform/database/database.js';

/** Makes changes to one organization's members and keys take turns. Decisions do not wait on it. */
export async function lockOrganization(
  tx: PrismaTransaction,
  organizationId: string,
): Promise<void> {
  await tx.$executeRaw`SELECT 1 FROM organizations WHERE id = ${organizationId}::uuid FOR NO KEY UPDATE`;
}
