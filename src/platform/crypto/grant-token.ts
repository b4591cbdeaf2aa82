import type { FieldCipher } from './field-cipher.js';
import { isSameSecret } from './tokens.js';

/** The one thing that a token opens. */
export interface Grant {
  organizationId: string;
  id: string;
}

/** Derived and not stored, so that a repeated request can give it again. */
export function signGrant(
  cipher: FieldCipher,
  purpose: string,
  { organizationId, id }: Grant,
): string {
  return `${organizationId}.${id}.${cipher.blindIndex(id, { ownerId: organizationId, purpose })}`;
}

export function readGrant(cipher: FieldCipher, purpose: string, token: string): Grant | undefined {
  const [organizationId = '', id = ''] = token.split('.');
  const expected = signGrant(cipher, purpose, { organizationId, id });
  return isSameSecret(expected, token) ? { organizationId, id } : undefined;
}
