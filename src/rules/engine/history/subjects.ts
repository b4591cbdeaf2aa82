import { sha256 } from '../../../platform/crypto/tokens.js';
import type { Payment } from '../payment.js';
import { canonical, type FieldKind, type PaymentField, paymentField } from '../payment-fields.js';
import { remembering } from '../remembering.js';

const MAX_PLAIN_KEY_LENGTH = 100;

/** Whose history is meant. It gives the key of that timeline, if the payment has such a party. */
export interface Subject {
  name: string;
  keyOf(payment: Payment): string | undefined;
  /** The fields that its keys are made from. */
  fields: PaymentField[];
}

/** A span of history that must be at hand before a payment is evaluated. */
export interface HistoryNeed {
  subject: Subject;
  windowMs: number;
}

/** A payment's place in one timeline. */
export interface HistoryKey {
  key: string;
  /** What it carries there. */
  value?: string;
}

/** A value as the text by which payments are told apart. Undefined if it is missing or no scalar. */
export function textOf(given: unknown, kind: FieldKind): string | undefined {
  const value = canonical(given, kind);
  if (value === undefined || value === '' || typeof value === 'object') return undefined;
  return `${value as string | number | boolean}`;
}

/** Of bounded length, and still different for different texts. */
export function compact(text: string): string {
  return text.length > MAX_PLAIN_KEY_LENGTH ? `=${sha256(text)}` : `:${text}`;
}

/** Names the timeline of the payments whose `field` has this value. */
function historyKey(field: PaymentField, given: unknown): string | undefined {
  if (given === undefined) return undefined;
  const recentKey = RECENT_KEYS.get(field);
  return recentKey ? recentKey(given) : newKey(field, given);
}

function newKey({ path, kind }: PaymentField, given: unknown): string | undefined {
  const text = textOf(given, kind);
  return text === undefined ? undefined : `${path}=${compact(text)}`;
}

/** The timelines that a payment belongs to. */
export function keysOf(payment: Payment, fields: readonly PaymentField[]): HistoryKey[] {
  const keys: HistoryKey[] = [];
  for (const field of fields) {
    const key = historyKey(field, field.read(payment));
    if (key !== undefined) keys.push({ key, value: field.carry?.(payment) });
  }
  return keys;
}

export function fieldOfKey(key: string): string {
  return key.slice(0, key.indexOf('='));
}

const SENDER = paymentField('sender.account') as PaymentField;
const RECEIVER = paymentField('receiver.account') as PaymentField;
const DEVICE = paymentField('device.deviceId') as PaymentField;
const ADDRESS = paymentField('device.ipAddress') as PaymentField;

export const ALWAYS_INDEXED: readonly PaymentField[] = [SENDER, RECEIVER, DEVICE, ADDRESS];

/** A payment asks for its accounts' keys some twenty times, and a new string must be hashed anew. */
const RECENT_KEYS = new Map(
  [SENDER, RECEIVER].map((field) => [field, remembering(10_000, (given) => newKey(field, given))]),
);

/** The payments whose `field` equals this payment's `ownField`. */
export function subject(name: string, field: PaymentField, ownField = field): Subject {
  return {
    name,
    fields: [field],
    keyOf: (payment) => historyKey(field, ownField.read(payment)),
  };
}

export const senderOut = subject('senderOut', SENDER);
export const senderIn = subject('senderIn', RECEIVER, SENDER);
export const receiverIn = subject('receiverIn', RECEIVER);
export const receiverOut = subject('receiverOut', SENDER, RECEIVER);
export const device = subject('device', DEVICE);
export const ip = subject('ip', ADDRESS);

/** The customer's own account, in this payment's direction. */
export const account: Subject = {
  name: 'account',
  fields: [SENDER, RECEIVER],
  keyOf: (payment) => (payment.isInbound ? receiverIn : senderOut).keyOf(payment),
};

export const SUBJECTS = [account, senderOut, senderIn, receiverIn, receiverOut, device, ip];

/** The payments that share this one's value of any field. */
export function sharing(field: PaymentField): Subject {
  return subject(`same(${field.path})`, field);
}
