import type { FieldCipher } from './field-cipher.js';

export type IdentifierKind = 'bvn' | 'nin';

/** What stands for a BVN or NIN wherever it is compared: in payments, rules, lists and subjects. */
export function blindIdentifier(
  cipher: FieldCipher,
  organizationId: string,
  kind: IdentifierKind,
  value: string,
): string {
  return cipher.blindIndex(value, { ownerId: organizationId, purpose: kind });
}
