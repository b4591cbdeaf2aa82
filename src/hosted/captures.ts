import { randomInt } from 'node:crypto';
import type { Grant } from '../platform/crypto/grant-token.js';
import type { PrismaTransaction } from '../platform/database/database.js';
import type { Capture, LivenessStatus } from '../platform/database/generated/client.js';
import { ApiError } from '../platform/http/api-error.js';
import { MINUTE_MS } from '../platform/time/durations.js';
import { chooseMoves, type Move } from '../vision/faces/liveness.js';

export const MAX_ATTEMPTS = 3;
/** Someone with a recording must not be able to ask until its sequence comes up. */
const MAX_SEQUENCES = 6;
const TIME_TO_ANSWER_MS = 3 * MINUTE_MS;

function whereOf({ organizationId, id: ownerId }: Grant): {
  organizationId: string;
  ownerId: string;
} {
  return { organizationId, ownerId };
}

export function findCapture(db: PrismaTransaction, owner: Grant): Promise<Capture | null> {
  return db.capture.findFirst({ where: whereOf(owner) });
}

export async function recordConsent(db: PrismaTransaction, owner: Grant): Promise<void> {
  await db.capture.createMany({ data: whereOf(owner), skipDuplicates: true });
}

/** A reload gets the sequence that is still open. Undefined when there are no more to be had. */
export async function askMoves(db: PrismaTransaction, owner: Grant): Promise<Move[] | undefined> {
  const now = new Date();
  await db.capture.updateMany({
    where: {
      ...whereOf(owner),
      sequences: { lt: MAX_SEQUENCES },
      attempts: { lt: MAX_ATTEMPTS },
      OR: [{ movesExpireAt: null }, { movesExpireAt: { lte: now } }],
    },
    data: {
      moves: chooseMoves(randomInt),
      movesExpireAt: new Date(now.getTime() + TIME_TO_ANSWER_MS),
      sequences: { increment: 1 },
    },
  });
  const capture = await findCapture(db, owner);
  return capture?.movesExpireAt && capture.movesExpireAt > now
    ? (capture.moves as Move[])
    : undefined;
}

/** Uses the open sequence up, so that it is answered once. */
export async function takeMoves(db: PrismaTransaction, owner: Grant): Promise<Capture> {
  const [capture] = await db.capture.updateManyAndReturn({
    where: { ...whereOf(owner), movesExpireAt: { gt: new Date() } },
    data: { movesExpireAt: null },
  });
  if (capture) return capture;
  throw ApiError.conflict(
    'no_open_sequence',
    'These head turns took too long, or were sent already. Start again.',
  );
}

/** Only an attempt that was judged counts, so a fault or a reload costs nobody one. Gives how many. */
export async function noteFailure(
  db: PrismaTransaction,
  owner: Grant,
  problem: string,
): Promise<number> {
  const where = { organizationId_ownerId: whereOf(owner) };
  return (await db.capture.update({ where, data: { problem, attempts: { increment: 1 } } }))
    .attempts;
}

export async function closeLiveness(
  tx: PrismaTransaction,
  owner: Grant,
  liveness: LivenessStatus,
  artifactId?: string,
): Promise<void> {
  const { count } = await tx.capture.updateMany({
    where: { ...whereOf(owner), liveness: 'open' },
    data: { liveness, artifactId: artifactId ?? null },
  });
  if (count === 0)
    throw ApiError.conflict('wrong_step', 'The head turns are over. Reload the page.');
}
