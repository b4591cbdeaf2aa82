import { lockName } from '../../platform/database/advisory-lock.js';
import type { PrismaTransaction } from '../../platform/database/database.js';
import type { Subject } from '../../platform/database/generated/client.js';
import type { Signal } from '../../vision/document-reading.js';
import type { OwnedArtifact } from '../artifact-record.js';

/** Whether another subject of the environment has shown the same file, or the same number. */
export async function reuseSignal(
  tx: PrismaTransaction,
  artifact: OwnedArtifact,
  readNumber: string | null,
): Promise<Signal> {
  const { organizationId, sha256, verification } = artifact;
  const { environment, subject } = verification;
  // So that of two that are judged at once, the second sees the first.
  await lockName(tx, `document ${organizationId} ${readNumber ?? sha256}`);
  const where = { organizationId, verification: { environment, subjectId: { not: subject.id } } };
  const shown = {
    status: { not: 'received' as const },
    OR: [{ artifact: { sha256 } }, ...(readNumber ? [{ readNumber }] : [])],
  };
  const others = await tx.identityDocument.findMany({
    where: { ...where, ...shown },
    select: { verification: { select: { subject: true } } },
    take: 20,
  });
  const subjects = others.map((one) => one.verification.subject);
  const stranger = subjects.find((one) => !mayBeOnePerson(one, subject));
  const other = stranger ?? subjects[0];
  if (!other) return { name: 'reuse', status: 'passed', detail: 'No other subject has shown it.' };
  const detail = `Subject ${other.id} has shown the same document or image.`;
  if (stranger) return { name: 'reuse', status: 'failed', detail };
  return {
    name: 'reuse',
    status: 'unchecked',
    detail: `${detail} It may be this person: send an external_ref to tell.`,
  };
}

/** With no reference or identifier to go by, someone who tries again becomes a second subject. */
function mayBeOnePerson(one: Subject, other: Subject): boolean {
  const isAnonymous = ({ externalRef, bvn, nin }: Subject): boolean => !(externalRef ?? bvn ?? nin);
  return isAnonymous(one) && isAnonymous(other) && one.name === other.name;
}
