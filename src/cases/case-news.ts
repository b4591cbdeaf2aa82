import type { PrismaTransaction } from '../platform/database/database.js';
import type { Case } from '../platform/database/generated/client.js';
import type { CaseNews } from '../platform/outbox/work-events.js';
import { caseReference } from './case-reference.js';

/** What members are told of a case. Its title is left out, since that names the customer. */
export async function newsOf(
  tx: PrismaTransaction,
  { organizationId, id, number, status, assignedToId }: Case,
  actorId: string | null,
): Promise<CaseNews> {
  const [highest] = await tx.$queryRaw<{ riskScore: number | null }[]>`
    SELECT max(coalesce((findings->>'riskScore')::float8, (
      SELECT risk_score FROM transactions
      WHERE organization_id = alert.organization_id AND id = alert.transaction_id
    ))) AS "riskScore"
    FROM alerts AS alert WHERE organization_id = ${organizationId}::uuid AND case_id = ${id}::uuid`;
  return {
    caseId: id,
    reference: caseReference(number),
    status,
    riskScore: highest?.riskScore ?? 0,
    assigneeId: assignedToId,
    actorId,
  };
}
