import { hash } from 'node:crypto';
import type { PrismaTransaction } from '../platform/database/database.js';
import type { Artifact, Prisma } from '../platform/database/generated/client.js';
import type { Scope, Tenant } from '../platform/http/access.js';
import { ApiError } from '../platform/http/api-error.js';
import type { FileKey } from '../platform/storage/file-key.js';

const WITH_OWNER = { verification: { include: { subject: true } } } as const;

export type OwnedArtifact = Prisma.ArtifactGetPayload<{ include: typeof WITH_OWNER }>;

/** A member sees both environments, and a key only its own. */
export function findArtifact(
  db: PrismaTransaction,
  viewer: Tenant | Scope,
  id: string,
): Promise<OwnedArtifact | null> {
  const verification = 'environment' in viewer ? { environment: viewer.environment } : {};
  return db.artifact.findFirst({
    where: { organizationId: viewer.organizationId, id, verification },
    include: WITH_OWNER,
  });
}

export async function getArtifact(
  db: PrismaTransaction,
  viewer: Tenant | Scope,
  id: string,
): Promise<OwnedArtifact> {
  const found = await findArtifact(db, viewer, id);
  if (!found) throw ApiError.notFound('artifact');
  return found;
}

/** Only a file that was scanned and found clean is ever opened or served. */
export function isSafe({ scanStatus, status }: Artifact): boolean {
  return scanStatus === 'clean' && status !== 'deleted';
}

export function previewKey({ organizationId, id }: FileKey): FileKey {
  return { organizationId, id: `${id}-preview` };
}

export function digestOf(bytes: Buffer): string {
  return hash('sha256', bytes, 'hex');
}
