import { blindIdentifier, type IdentifierKind } from '../platform/crypto/blind-identifier.js';
import type { FieldCipher } from '../platform/crypto/field-cipher.js';
import { mask } from '../platform/crypto/mask.js';
import { ApiError } from '../platform/http/api-error.js';
import { mapValues, walk } from './engine/custom/condition-tree.js';
import type { Condition, GivenCondition, ValueCondition } from './engine/custom/rule-definition.js';
import { paymentField } from './engine/payment-fields.js';

/** For each mask in one condition, the blind indexes behind it, in order. */
type BehindMasks = Map<string, string[]>;

/**
 * Conditions as they are stored: one on a BVN or NIN, at any depth, keeps only a mask and a blind
 * index of each number. A rule is shown with masks, so an edit sends them back. Each then stands
 * for the number that it stood for in `previous`, and is refused where that is in doubt.
 */
export function protectConditions(
  cipher: FieldCipher,
  organizationId: string,
  conditions: GivenCondition[],
  previous: Condition[] = [],
): Condition[] {
  return mapValues(conditions, ({ field, operator, value }, path) => {
    if (paymentField(field)?.kind !== 'identifier') return { field, operator, value };
    const kind = field.split('.').at(-1) as IdentifierKind;
    const texts = [value].flat() as string[];
    const kept = unmask(texts.filter(isMask), masksOn(field, previous), `${path}.value`);
    const blind = texts.map(
      (text) => kept.get(text)?.shift() ?? blindIdentifier(cipher, organizationId, kind, text),
    );
    const shaped = (items: string[]): unknown => (Array.isArray(value) ? items : items[0]);
    return { field, operator, value: shaped(texts.map(mask)), blindValue: shaped(blind) };
  });
}

function isMask(text: string): boolean {
  return text.startsWith('*');
}

function masksOn(field: string, conditions: Condition[]): BehindMasks[] {
  return walk(conditions)
    .map(({ condition }) => condition as ValueCondition)
    .filter((condition) => condition.field === field && condition.blindValue !== undefined)
    .map(({ value, blindValue }) =>
      groupByMask([value].flat() as string[], [blindValue].flat() as string[]),
    );
}

function groupByMask(masks: string[], items: string[]): BehindMasks {
  const groups: BehindMasks = new Map();
  for (const [index, masked] of masks.entries()) {
    const group = groups.get(masked) ?? [];
    group.push(items[index] as string);
    groups.set(masked, group);
  }
  return groups;
}

/** Numbers can share a mask, and then are kept only all together. */
function unmask(masks: string[], earlier: BehindMasks[], path: string): BehindMasks {
  const kept: BehindMasks = new Map();
  for (const [masked, { length }] of groupByMask(masks, masks)) {
    const [first, ...others] = earlier
      .map((condition) => condition.get(masked))
      .filter((blind) => blind !== undefined);
    if (first?.length !== length || others.some((blind) => blind.join() !== first.join())) {
      const message = 'has a mask that does not stand for one known number. Give the whole number';
      throw ApiError.invalidField(path, message);
    }
    kept.set(masked, [...first]);
  }
  return kept;
}
