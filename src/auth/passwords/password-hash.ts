import argon2 from 'argon2';
import { randomToken } from '../../platform/crypto/tokens.js';

// OWASP's recommendation for Argon2id.
const COST = { type: argon2.argon2id, memoryCost: 19_456, timeCost: 2, parallelism: 1 } as const;

let decoyHash: Promise<string> | undefined;

/** Normalized, so that an accented letter matches however the keyboard composed it. */
export function hashPassword(password: string): Promise<string> {
  return argon2.hash(password.normalize('NFKC'), COST);
}

/** Takes as long without a hash as with one, so the time does not tell who has an account. */
export async function verifyPassword(
  hash: string | null | undefined,
  password: string,
): Promise<boolean> {
  decoyHash ??= hashPassword(randomToken());
  return argon2.verify(hash ?? (await decoyHash), password.normalize('NFKC'));
}
