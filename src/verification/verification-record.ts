import type { PrismaTransaction } from '../platform/database/database.js';
import type { Prisma, Subject, VerificationCheck } from '../platform/database/generated/client.js';
import type { Scope, Tenant } from '../platform/http/access.js';
import { ApiError } from '../platform/http/api-error.js';
import { foldText } from '../platform/text/fold.js';
import type { Hit } from '../screening/hit.js';
import type { CheckType } from './checks/check-types.js';
import type { Outcome } from './checks/outcome.js';

export const WHOLE = {
  subject: true,
  checks: { include: { hold: true }, orderBy: { position: 'asc' } },
} as const;

export type VerificationRecord = Prisma.VerificationGetPayload<{ include: typeof WHOLE }>;

export interface CheckResult {
  type: CheckType;
  outcome: Outcome;
}

/** A member sees both environments, and a key only its own. */
export async function getVerification(
  db: PrismaTransaction,
  viewer: Tenant | Scope,
  key: { id: string } | { sessionId: string },
): Promise<VerificationRecord> {
  const { organizationId } = viewer;
  const environment = 'environment' in viewer ? { environment: viewer.environment } : {};
  const found = await db.verification.findFirst({
    where: { organizationId, ...environment, ...key },
    include: WHOLE,
  });
  if (!found) throw ApiError.notFound('id' in key ? 'verification' : 'session');
  return found;
}

export function resultOf({ type, outcome }: VerificationCheck): CheckResult {
  return { type: type as CheckType, outcome: outcome as unknown as Outcome };
}

interface RowId {
  organizationId: string;
  id: string;
}

/** The primary key of a row that belongs to an organization. */
export function keyOf({ organizationId, id }: RowId): { organizationId_id: RowId } {
  return { organizationId_id: { organizationId, id } };
}

export function hitsOf({ checks }: VerificationRecord): Hit[] {
  return checks.flatMap((check) => resultOf(check).outcome.hits ?? []);
}

/** What the console's search looks through. */
export function searchTextOf(id: string, subject: Subject, clientReference: string | null): string {
  return foldText(
    [id, subject.id, subject.name, subject.externalRef, clientReference].filter(Boolean).join('\n'),
  );
}
