import type { PrismaTransaction } from '../platform/database/database.js';
import { resultOf } from './verification-record.js';

const FACE_CHECKS = ['face_match', 'document_verification_with_face'];

/** The selfie that was last matched to a document or a registry, in a verification that was approved. */
export async function findVerifiedSelfie(
  db: PrismaTransaction,
  organizationId: string,
  subjectIds: string[],
): Promise<string | undefined> {
  const checks = await db.verificationCheck.findMany({
    where: {
      organizationId,
      type: { in: FACE_CHECKS },
      verification: { subjectId: { in: subjectIds }, status: 'completed', decision: 'approve' },
    },
    orderBy: { completedAt: 'desc' },
    take: 20,
  });
  const results = checks.map(
    (check) => resultOf(check).outcome.result as { selfie_artifact_id?: string },
  );
  return results.find((result) => result.selfie_artifact_id)?.selfie_artifact_id;
}
