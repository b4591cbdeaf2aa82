import { splitAmount } from '../values/amounts.js';
import { meaningOf } from './header-names.js';
import type { SampleColumn } from './suits-field.js';

type Mappings = Record<string, string>;

/** A bare `BVN` in a statement is its holder's, who is not the sender of the credits. */
const SENDER_IDENTITY = ['senderId', 'sender.bvn', 'sender.nin'];

/** Makes suggested mappings speak either of sender and receiver, or of account and counterparty. */
export function reconcileSides(mappings: Mappings, columns: SampleColumn[]): void {
  const hasSender = 'sender.accountNumber' in mappings;
  const hasReceiver = 'receiver.accountNumber' in mappings;
  if (hasSender && hasReceiver) {
    move(mappings, 'account', 'sender');
    move(mappings, 'counterparty', 'receiver');
  } else if (hasSender) {
    move(mappings, 'account', 'receiver');
    move(mappings, 'counterparty', 'receiver');
  } else if (movesBothWays(mappings, columns)) {
    if (meaningOf(mappings['sender.name'] ?? '') === 'customername')
      move(mappings, 'sender', 'account');
    if (!('sender.name' in mappings)) move(mappings, 'receiver', 'counterparty');
    for (const field of SENDER_IDENTITY) {
      if (!/sender/i.test(mappings[field] ?? '')) delete mappings[field];
    }
  } else if (hasReceiver) {
    move(mappings, 'account', 'sender');
    move(mappings, 'counterparty', 'receiver');
  }
}

function movesBothWays(mappings: Mappings, columns: SampleColumn[]): boolean {
  const amounts = columns.find(({ header }) => header === mappings.amount)?.values ?? [];
  const isSigned = amounts.some((amount) => splitAmount(amount)?.mark !== undefined);
  return isSigned || 'debit' in mappings || 'transactionType' in mappings;
}

/** Gives one party's columns to another, where that one has none of its own. */
function move(mappings: Mappings, from: string, to: string): void {
  for (const part of ['number', 'name', 'bankCode']) {
    const header = mappings[fieldOf(from, part)];
    if (header === undefined) continue;
    delete mappings[fieldOf(from, part)];
    mappings[fieldOf(to, part)] ??= header;
  }
}

function fieldOf(party: string, part: string): string {
  const isSide = party === 'sender' || party === 'receiver';
  return `${party}.${isSide && part === 'number' ? 'accountNumber' : part}`;
}
