import type { PrismaTransaction } from '../platform/database/database.js';
import { didRun } from './checks/outcome.js';
import { type CheckResult, resultOf } from './verification-record.js';

const FACE_CHECKS = ['face_match', 'document_verification_with_face'];

interface FaceResult {
  selfie_artifact_id?: string;
  face?: string;
  compared_with?: string;
}

/** The selfie that was last matched to a checked document or a registry, in an approved verification. */
export async function findVerifiedSelfie(
  db: PrismaTransaction,
  organizationId: string,
  subjectIds: string[],
): Promise<string | undefined> {
  const approved = await db.verification.findMany({
    where: {
      organizationId,
      subjectId: { in: subjectIds },
      status: 'completed',
      decision: 'approve',
      checks: { some: { type: { in: FACE_CHECKS } } },
    },
    include: { checks: true },
    orderBy: { completedAt: 'desc' },
    take: 20,
  });
  return approved.map(({ checks }) => provenSelfie(checks.map(resultOf))).find(Boolean);
}

/** Anyone's selfie matches their own document, so that counts only if the document was checked. */
function provenSelfie(results: CheckResult[]): string | undefined {
  const isDocumentChecked = results.some(
    ({ type, outcome }) =>
      type.startsWith('document_verification') && didRun(outcome) && outcome.status !== 'failed',
  );
  const faces = results.map(({ outcome }) => outcome.result as FaceResult);
  const proven = faces.find(
    ({ face, compared_with }) =>
      face && face !== 'different' && (compared_with !== 'document' || isDocumentChecked),
  );
  return proven?.selfie_artifact_id;
}
