import type { OwnEntry, OwnEntryType } from '../../platform/database/generated/client.js';
import {
  type AddressRange,
  parseAddress,
  parseAddressRange,
} from '../../platform/network/address-range.js';
import { nameKey } from '../name-key.js';
import { walletKey } from '../wallet-key.js';

interface EntryType {
  noun: string;
  expected: string;
  /** The one spelling in which it is compared. Empty or undefined if it is no such value. */
  keyOf(value: string): string | undefined;
  /** A payment carries it only for its sender. */
  senderOnly?: true;
}

const SPREADSHEET_NUMBER = /^\d([.,]\d+)?E\+\d+$/i;
const MANGLED =
  'A spreadsheet turns long numbers into the likes of 1.23E+09: format the column as text';

/** Without leading zeros, which spreadsheets drop. */
export function accountKey(accountNumber: string): string {
  return accountNumber
    .replace(/[\s-]/g, '')
    .replace(/^0+(?=\d+$)/, '')
    .toUpperCase();
}

/** The addresses that an entry covers, if it lists a CIDR range. */
export function rangeOf({ type, key }: OwnEntry): AddressRange | undefined {
  return type === 'IP_ADDRESS' && key.includes('/') ? parseAddressRange(key) : undefined;
}

function addressKey(value: string): string | undefined {
  const range = parseAddressRange(value);
  if (!range) return undefined;
  return value.includes('/')
    ? `${range[0].toString()}/${range[1]}`
    : parseAddress(value)?.toString();
}

export const ENTRY_TYPES: Record<OwnEntryType, EntryType> = {
  NAME: { noun: 'name', expected: 'a name', keyOf: nameKey },
  ACCOUNT: {
    noun: 'account',
    expected: `an account number. ${MANGLED}`,
    keyOf: (value) => (SPREADSHEET_NUMBER.test(value) ? undefined : accountKey(value)),
  },
  BVN: {
    noun: 'BVN',
    expected: `11 digits. ${MANGLED}`,
    keyOf: (value) => /^\d{11}$/.exec(value)?.[0],
    senderOnly: true,
  },
  DEVICE: {
    noun: 'device',
    expected: `a device id. ${MANGLED}`,
    keyOf: (value) => (SPREADSHEET_NUMBER.test(value) ? undefined : value),
    senderOnly: true,
  },
  IP_ADDRESS: {
    noun: 'IP address',
    expected: 'an IP address or a CIDR range, such as 203.0.113.0/24',
    keyOf: addressKey,
    senderOnly: true,
  },
  WALLET: { noun: 'wallet', expected: 'a wallet address', keyOf: walletKey },
  TEXT: { noun: 'text', expected: 'text', keyOf: (value) => value.normalize().toLowerCase() },
};
