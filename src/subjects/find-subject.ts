import type { PrismaTransaction } from '../platform/database/database.js';
import type { Subject } from '../platform/database/generated/client.js';
import type { Scope } from '../platform/http/access.js';
import { newId } from '../platform/http/prefixed-id.js';
import { nameKey } from '../screening/name-key.js';

const MAX_NAMESAKES = 50;
const IDENTIFIERS = ['bvn', 'nin', 'registration'] as const;
const LEGAL_FORMS = ['ltd', 'limited', 'plc'];

/** Who a request says that someone is. The BVN and NIN are blind indexes. */
export type Claim = Pick<Subject, 'type' | 'countryCode'> &
  Partial<Record<'externalRef' | 'name' | 'dateOfBirth' | (typeof IDENTIFIERS)[number], string>>;

/**
 * Finds the subject by the caller's reference, else by an identifier, else makes one. Two references
 * stay two subjects, and so do two descriptions that disagree: quoting a stranger's BVN must not be
 * enough to act as the stranger. The caller makes requests of one organization take turns.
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
  const same = (await findSharing(tx, scope, claim)).find(
    (one) =>
      !(externalRef && one.externalRef) &&
      Boolean(one.name) === Boolean(claim.name) &&
      !contradicts(claim, one),
  );
  return same ?? tx.subject.create({ data: { ...where, ...claim, id: newId('sub') } });
}

/** Whether a claim describes someone other than the subject. What either leaves out does not. */
export function contradicts(claim: Claim, subject: Subject): boolean {
  const differs = (field: 'dateOfBirth' | (typeof IDENTIFIERS)[number]): boolean =>
    Boolean(claim[field] && subject[field]) && claim[field] !== subject[field];
  if (differs('dateOfBirth') || IDENTIFIERS.some(differs)) return true;
  return claim.name && subject.name ? !mayBeSameName(claim.name, subject.name) : false;
}

export async function sharesIdentifier(db: PrismaTransaction, subject: Subject): Promise<boolean> {
  return (await findSharing(db, subject, subject)).some(({ id }) => id !== subject.id);
}

/** The subjects that have one of the claim's identifiers, oldest first. */
function findSharing(
  db: PrismaTransaction,
  { organizationId, environment }: Scope,
  claim: Partial<Record<(typeof IDENTIFIERS)[number], string | null>>,
): Promise<Subject[]> {
  const fields = IDENTIFIERS.filter((field) => claim[field]);
  return db.subject.findMany({
    where: { organizationId, environment, OR: fields.map((field) => ({ [field]: claim[field] })) },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
    take: MAX_NAMESAKES,
  });
}

/** Middle names and legal forms come and go, so one name may have words that the other lacks. */
function mayBeSameName(one: string, other: string): boolean {
  const [words, otherWords] = [wordsOf(one), wordsOf(other)];
  return (
    words.every((word) => otherWords.includes(word)) ||
    otherWords.every((word) => words.includes(word))
  );
}

function wordsOf(name: string): string[] {
  return nameKey(name)
    .split(' ')
    .filter((word) => !LEGAL_FORMS.includes(word));
}
