import { type FieldKind, paymentField } from '../payment-fields.js';
import type { Payment } from '../payment.js';

/** A value of a payment, as it is looked for on a list. */
export interface Sought {
  /** The type of entry that is made for such a value. An entry of plain text matches any. */
  type: 'NAME' | 'ACCOUNT' | 'BVN' | 'DEVICE' | 'IP_ADDRESS' | 'WALLET' | 'TEXT';
  value: string;
  /** For an account: its bank, or null if the payment names none. Absent when any bank will do. */
  bankCode?: string | null;
  side?: 'SENDER' | 'RECEIVER';
}

/** The organization's named lists at one moment, in memory. */
export interface ListMembership {
  has(list: string, sought: Sought): boolean;
}

const ENTRY_TYPES = new Map<string, Sought['type']>([
  ['sender.name', 'NAME'],
  ['receiver.name', 'NAME'],
  ['sender.accountNumber', 'ACCOUNT'],
  ['receiver.accountNumber', 'ACCOUNT'],
  ['sender.bvn', 'BVN'],
  ['device.deviceId', 'DEVICE'],
  ['device.ipAddress', 'IP_ADDRESS'],
  ['crypto.senderWalletAddress', 'WALLET'],
  ['crypto.beneficiaryWalletAddress', 'WALLET'],
]);

const TEXT_KINDS: readonly FieldKind[] = ['text', 'code', 'any'];

export type Seeker = (payment: Payment) => Sought | undefined;

/** Undefined for a field that no list can hold. */
export function seekerOf(path: string): Seeker | undefined {
  if (path === 'sender.account') return accountSeeker('sender');
  if (path === 'receiver.account') return accountSeeker('receiver');
  const field = paymentField(path);
  if (!field || !(ENTRY_TYPES.has(path) || TEXT_KINDS.includes(field.kind))) return undefined;
  const type = ENTRY_TYPES.get(path) ?? 'TEXT';
  const side = sideOf(path);
  return (payment) => {
    const value = field.read(payment);
    const isScalar = typeof value === 'string' || typeof value === 'number';
    return isScalar && value !== '' ? { type, value: String(value), side } : undefined;
  };
}

function accountSeeker(party: 'sender' | 'receiver'): Seeker {
  const side = sideOf(party);
  return ({ body }) => {
    const { accountNumber, bankCode } = body[party];
    return { type: 'ACCOUNT', value: accountNumber, bankCode: bankCode || null, side };
  };
}

function sideOf(path: string): Sought['side'] {
  if (/^(sender|device|crypto\.(sender|originator))/.test(path)) return 'SENDER';
  return /^(receiver|crypto\.beneficiary)/.test(path) ? 'RECEIVER' : undefined;
}
