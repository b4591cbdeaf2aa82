import stringify from 'safe-stable-stringify';
import { sha256 } from '../crypto/tokens.js';
import type { PrismaTransaction } from '../database/database.js';
import { keyReused } from './idempotency-key.js';

export interface Keyed {
  organizationId: string;
  scope: string;
  key: string;
}

/** Does the work once for a key, and keeps its answer. The caller's lock makes repeats take turns. */
export async function once<Answer extends object>(
  tx: PrismaTransaction,
  keyed: Keyed,
  request: object,
  work: () => Promise<Answer>,
): Promise<{ answer: Answer; replayed: boolean }> {
  const fingerprint = sha256(stringify(request));
  const earlier = await tx.idempotencyRecord.findUnique({
    where: { organizationId_scope_key: keyed },
  });
  if (earlier && earlier.fingerprint !== fingerprint) throw keyReused();
  if (earlier) return { answer: JSON.parse(earlier.outcome) as Answer, replayed: true };
  const answer = await work();
  await tx.idempotencyRecord.create({
    data: { ...keyed, fingerprint, outcome: JSON.stringify(answer) },
  });
  return { answer, replayed: false };
}
