import type { PrismaTransaction } from './database.js';

/** Makes transactions that give the same name take turns, where there is no row yet to lock. */
export async function lockName(tx: PrismaTransaction, name: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`;
}
