import type { Party } from '../../rules/engine/payment-body.js';
import type { Draft, OwnAccount } from './adapter.js';

/** Stands in for a name that the source did not send. */
export const UNNAMED = 'Unnamed';

const STAND_IN = /^(?:unknown|msisdn):|:balance$/;
const MASKED = /\*|X{3}/i;

export type Sides = Pick<Draft, 'direction' | 'sender' | 'senderId' | 'receiver' | 'receiverId'>;

/** The tenant's account as the request names it, else as the source does. */
function ownParty(own: OwnAccount, fallback: Party): Party {
  const { accountNumber, bankCode } = own.accountNumber ? own : fallback;
  const name = own.accountName || fallback.name;
  return { ...fallback, name, accountNumber: accountNumber ?? fallback.accountNumber, bankCode };
}

/** The tenant's balance at a gateway, which events do not number. */
export function balanceAt(gateway: string, businessName?: string): Party {
  return {
    name: businessName ?? `${gateway} balance`,
    accountNumber: `${gateway.toLowerCase()}:balance`,
    partyType: 'MERCHANT',
  };
}

/** An account for this payment alone, so that strangers never share a history. */
export function unknownAccount(paymentId: string): string {
  return `unknown:${paymentId}`;
}

/** Whether the account was made up, or hashed, for want of one. A terminal stands in for its merchant. */
export function hasStandInAccount(party: Party & { terminalId?: string }): boolean {
  return STAND_IN.test(party.accountNumber) || party.accountNumber === party.terminalId;
}

/** A masked number fits many accounts, so it is told apart by its holder's name. */
export function distinctAccount(accountNumber: string, holder: string): string {
  return MASKED.test(accountNumber) ? `${accountNumber}/${holder.toUpperCase()}` : accountNumber;
}

export function moneyIn(own: OwnAccount, payer: Draft['sender'], account: Party): Sides {
  const receiver = ownParty(own, account);
  return { direction: 'INBOUND', sender: payer, receiver, receiverId: own.customerId };
}

export function moneyOut(own: OwnAccount, account: Party, payee: Party): Sides {
  const sender = ownParty(own, account);
  return { direction: 'OUTBOUND', sender, senderId: own.customerId, receiver: payee };
}

/** A message between banks names both parties. The tenant's bank code says which is its customer. */
export function betweenBanks(own: OwnAccount, sender: Draft['sender'], receiver: Party): Sides {
  const sends = own.bankCode !== undefined && own.bankCode === sender.bankCode;
  const receives = own.bankCode !== undefined && own.bankCode === receiver.bankCode;
  if (receives && !sends) {
    return { direction: 'INBOUND', sender, receiver, receiverId: own.customerId };
  }
  const direction = receives ? 'INTERNAL' : 'OUTBOUND';
  return { direction: sends ? direction : 'UNKNOWN', sender, senderId: own.customerId, receiver };
}
