import type { FieldCipher } from '../platform/crypto/field-cipher.js';
import { mask } from '../platform/crypto/mask.js';
import type { Condition } from './engine/custom/rule-definition.js';
import { paymentField } from './engine/payment-fields.js';
import { blindIdentifier, type IdentifierKind } from '../platform/crypto/blind-identifier.js';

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
