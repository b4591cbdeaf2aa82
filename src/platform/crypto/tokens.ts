import { hash, randomBytes, timingSafeEqual } from 'node:crypto';

/** 256 random bits, safe in a URL, header or cookie. */
export function randomToken(prefix = ''): string {
  return prefix + randomBytes(32).toString('base64url');
}

/** For values that cannot be guessed. A short identifier needs `FieldCipher.blindIndex`. */
export function sha256(text: string): string {
  return hash('sha256', text, 'base64url');
}

/** Takes as long wherever the two differ. Hashing gives them the same length. */
export function isSameSecret(expected: string, given: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(expected)), Buffer.from(sha256(given)));
}
