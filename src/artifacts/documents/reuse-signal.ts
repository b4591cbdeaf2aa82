import { lockName } from '../../platform/database/advisory-lock.js';
import type { PrismaTransaction } from '../../platform/database/database.js';
import type { Prisma, Subject } from '../../platform/database/generated/client.js';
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
  const shown = {
    status: { not: 'received' as const },
    OR: [{ artifact: { sha256 } }, ...(readNumber ? [{ readNumber }] : [])],
  };
  const findOther = async (among: Prisma.SubjectWhereInput): Promise<string | undefined> => {
    const others = { environment, subjectId: { not: subject.id }, subject: among };
    const found = await tx.identityDocument.findFirst({
      where: { organizationId, verification: others, ...shown },
      select: { verification: { select: { subjectId: true } } },
    });
    return found?.verification.subjectId;
  };
  const other = await findOther({});
  if (!other) return { name: 'reuse', status: 'passed', detail: 'No other subject has shown it.' };
  const stranger = isAnonymous(subject) ? await findOther(strangersTo(subject)) : other;
  const detail = `Subject ${stranger ?? other} has shown the same document or image.`;
  if (stranger) return { name: 'reuse', status: 'failed', detail };
  return {
    name: 'reuse',
    status: 'unchecked',
    detail: `${detail} It may be this person: send an external_ref to tell.`,
  };
}

/** With no reference or identifier to go by, someone who tries again becomes a second subject. */
function isAnonymous({ externalRef, bvn, nin }: Subject): boolean {
  return !externalRef && !bvn && !nin;
}

/** Everyone but the anonymous namesakes of an anonymous subject. In SQL, `not` skips nulls. */
function strangersTo({ name }: Subject): Prisma.SubjectWhereInput {
  const known = [{ externalRef: { not: '' } }, { bvn: { not: null } }, { nin: { not: null } }];
  const namedOtherwise = [{ name: { not: name } }, ...(name === null ? [] : [{ name: null }])];
  return { OR: [...known, ...namedOtherwise] };
}
