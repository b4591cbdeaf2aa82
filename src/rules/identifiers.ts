import type { FieldCipher } from '../platform/crypto/field-cipher.js';
import { mask } from '../platform/crypto/mask.js';
import type { Condition } from './engine/custom/rule-definition.js';
import { paymentField } from './engine/payment-fields.js';

export type IdentifierKind = 'bvn' | 'nin';

/** What stands for a BVN or NIN in payments, rules and history, so that they can be compared. */
export function blindIdentifier(
  cipher: FieldCipher,
  organizationId: string,
  kind: IdentifierKind,
  value: string,
): string {
  return cipher.blindIndex(value, { ownerId: organizationId, purpose: kind });
}

/** A condition on a BVN or NIN keeps only a mask and a blind index of each number. */
export function protectCondition(
  cipher: FieldCipher,
  organizationId: string,
  { field, operator, value }: Condition,
): Condition {
  if (paymentField(field)?.kind !== 'identifier') return { field, operator, value };
  const kind = field.split('.').at(-1) as IdentifierKind;
  const each = (change: (text: string) => string): unknown =>
    Array.isArray(value) ? (value as string[]).map(change) : change(value as string);
  const blindValue = each((text) => blindIdentifier(cipher, organizationId, kind, text));
  return { field, operator, value: each(mask), blindValue };
}
