import type { FieldCipher } from '../crypto/field-cipher.js';
import { isSameSecret } from '../crypto/tokens.js';
import type { FileKey } from './file-key.js';

/** Leave to upload one file until a given time. */
export interface UploadGrant {
  key: FileKey;
  expiresAt: Date;
}

/** Gives `organizationId.id.expiryMs.signature`. */
export function signUploadToken(cipher: FieldCipher, { key, expiresAt }: UploadGrant): string {
  const claims = [key.organizationId, key.id, expiresAt.getTime()].join('.');
  const context = { ownerId: key.organizationId, purpose: 'upload target' };
  return `${claims}.${cipher.blindIndex(claims, context)}`;
}

/** Undefined unless we signed exactly this token. It may have expired. */
export function readUploadToken(cipher: FieldCipher, token: string): UploadGrant | undefined {
  const [organizationId = '', id = '', expiryMs] = token.split('.');
  const grant = { key: { organizationId, id }, expiresAt: new Date(Number(expiryMs)) };
  return isSameSecret(signUploadToken(cipher, grant), token) ? grant : undefined;
}
