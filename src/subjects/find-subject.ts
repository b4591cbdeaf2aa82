import type { PrismaTransaction } from '../platform/database/database.js';
import type { Subject } from '../platform/database/generated/client.js';
import type { Scope } from '../platform/http/access.js';
import { newId } from '../platform/http/prefixed-id.js';
import { nameKey } from '../screening/name-key.js';

const MAX_NAMESAKES = 50;

/** Who a request says that someone is. The BVN and NIN are blind indexes. */
export type Claim = Pick<Subject, 'type' | 'countryCode'> &
  Partial<Record<'externalRef' | 'name' | 'bvn' | 'nin' | 'registration', string>>;

/**
 * Finds the subject by the caller's reference, else by an identifier, else makes one. Two references
 * stay two subjects, and so do two names: whoever quotes a stranger's BVN must neither gain the
 * stranger's standing nor spoil it. The caller makes requests of one organization take turns.
 */
export async function findOrCreateSubject(
  tx: PrismaTransaction,
  scope: Scope,
  claim: Claim,
): Promise<Subject> {
  const { externalRef, type } = claim;
  const where = { organizationId: scope.organizationId, environment: scope.environment, type };
  const known = externalRef && (await tx.subject.findFirst({ where: { ...where, externalRef } }));
  if (known) return known;
  const sharing = await findSharing(tx, scope, claim);
  const same = sharing.find(
    (one) => !(externalRef && one.externalRef) && mayBeSameName(one.name, claim.name),
  );
  return same ?? tx.subject.create({ data: { ...where, ...claim, id: newId('sub') } });
}

export async function sharesIdentifier(db: PrismaTransaction, subject: Subject): Promise<boolean> {
  return (await findSharing(db, subject, subject)).some(({ id }) => id !== subject.id);
}

/** The subjects that have one of the claim's identifiers, oldest first. */
function findSharing(
  db: PrismaTransaction,
  { organizationId, environment }: Scope,
  claim: Partial<Record<'bvn' | 'nin' | 'registration', string | null>>,
): Promise<Subject[]> {
  const fields = (['bvn', 'nin', 'registration'] as const).filter((field) => claim[field]);
  return db.subject.findMany({
    where: { organizationId, environment, OR: fields.map((field) => ({ [field]: claim[field] })) },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
    take: MAX_NAMESAKES,
  });
}

/** Middle names and legal forms come and go, so two words in common are enough. */
function mayBeSameName(one: string | null, other: string | undefined): boolean {
  if (!one || !other) return true;
  const [words, otherWords] = [one, other].map((name) => new Set(nameKey(name).split(' '))) as [
    Set<string>,
    Set<string>,
  ];
  const shared = [...words].filter((word) => otherWords.has(word));
  return shared.length >= Math.min(2, words.size, otherWords.size);
}
