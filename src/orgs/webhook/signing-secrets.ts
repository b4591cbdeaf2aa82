import { randomBytes } from 'node:crypto';
import type { FieldCipher, FieldContext } from '../../platform/crypto/field-cipher.js';
import { DAY_MS } from '../../platform/time/durations.js';

const OLD_SECRET_SIGNS_MS = DAY_MS;

/** The secrets of an organization or of an endpoint, as they are stored. */
export interface SealedSecrets {
  current: string;
  previous: string | null;
  rotatedAt: Date;
}

/** Gives a secret to show once, and what to store in place of `old`. */
export function newSigningSecret(
  cipher: FieldCipher,
  ownerId: string,
  old: SealedSecrets | null,
): { secret: string; sealed: SealedSecrets } {
  // The form that Standard Webhooks libraries read.
  const secret = `whsec_${randomBytes(32).toString('base64')}`;
  const current = cipher.encrypt(secret, context(ownerId));
  return { secret, sealed: { current, previous: old?.current ?? null, rotatedAt: new Date() } };
}

export function secretsThatSign(
  cipher: FieldCipher,
  ownerId: string,
  { current, previous, rotatedAt }: SealedSecrets,
): string[] {
  const oldOneSigns = previous && Date.now() - rotatedAt.getTime() < OLD_SECRET_SIGNS_MS;
  const sealed = oldOneSigns ? [current, previous] : [current];
  return sealed.map((one) => openSecret(cipher, ownerId, one));
}

export function openSecret(cipher: FieldCipher, ownerId: string, sealed: string): string {
  return cipher.decrypt(sealed, context(ownerId));
}

function context(ownerId: string): FieldContext {
  return { ownerId, purpose: 'webhook secret' };
}
