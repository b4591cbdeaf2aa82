import { sha256 } from '../../../../platform/crypto/tokens.js';
import { Exact } from '../../../../platform/money/money.js';
import { compact, sharing, type Subject, subject, textOf } from '../../history/subjects.js';
import { type PaymentField, unitOf } from '../../payment-fields.js';
import type { Payment } from '../../payment.js';
import { mapValues } from '../condition-tree.js';
import { isNumeric } from '../operators.js';
import type { Aggregate, Condition } from '../rule-definition.js';
import { BASE_AMOUNT, knownPaymentField } from '../rule-fields.js';

/** Numbers are carried to this many decimals, which is as many as a payment can give. */
export const CARRIED_DECIMALS = 40;

/** The conditions that follow from a payment's body alone, and their test. */
export interface BodyFilter {
  conditions: Condition[];
  passes: (payment: Payment) => boolean;
}

/**
 * The timeline that an aggregate reads. The filter is applied as payments are indexed, under a field
 * named for what it holds, so a decision never reads a payment that the filter leaves out, and
 * rules that ask the same share one index. Money is grouped by its currency too.
 */
export function groupOf(aggregate: Aggregate, filter: BodyFilter): Subject {
  const groupBy = knownPaymentField(aggregate.groupBy);
  const { field = BASE_AMOUNT } = aggregate;
  const measured = field === BASE_AMOUNT ? undefined : knownPaymentField(field);
  if (!measured && filter.conditions.length === 0) return sharing(groupBy);

  const form = aggregate.function === 'distinct' ? 'text' : 'number';
  const carry = measured && (form === 'text' ? carryText(measured) : carryNumber(measured));
  const unit = unitOf(field);
  const keyFields = unit ? [groupBy, unit] : [groupBy];
  const readKey = (payment: Payment): string | undefined => {
    const parts = keyFields.map(({ read, kind }) => textOf(read(payment), kind));
    return parts.includes(undefined) ? undefined : JSON.stringify(parts);
  };
  const isMember = (payment: Payment): boolean =>
    filter.passes(payment) && (!carry || carry(payment) !== undefined);

  const content = [groupBy.path, measured && [measured.path, form], essenceOf(filter.conditions)];
  const path = `group(${sha256(JSON.stringify(content))})`;
  const own: PaymentField = { path, kind: 'text', read: readKey };
  const read = (payment: Payment): unknown => (isMember(payment) ? readKey(payment) : undefined);
  return subject(path, { ...own, read, carry }, own);
}

/** What the conditions compare, in a form that storing them does not change. */
export function essenceOf(conditions: Condition[]): Condition[] {
  return mapValues(conditions, ({ field, operator, value, blindValue }) => ({
    field,
    operator,
    value: blindValue ?? value,
  }));
}

function carryText({ read, kind }: PaymentField): (payment: Payment) => string | undefined {
  return (payment) => {
    const text = textOf(read(payment), kind);
    return text && compact(text);
  };
}

function carryNumber({ read }: PaymentField): (payment: Payment) => string | undefined {
  return (payment) => {
    const value = read(payment);
    if (!isNumeric(value)) return undefined;
    return new Exact(value).toDecimalPlaces(CARRIED_DECIMALS).toFixed();
  };
}

/** A carried number, in whole units of its last decimal. */
export function unitsOf(carried: string): bigint {
  const [whole = '', fraction = ''] = carried.split('.');
  return BigInt(whole + fraction.padEnd(CARRIED_DECIMALS, '0'));
}
