import { roundedMinorUnits } from '../../platform/money/money.js';
import { parseInstant } from '../../platform/time/instants.js';
import type { Party, PaymentBody } from './payment-body.js';

/** A valid body, with the values that follow from it alone. */
export interface Payment {
  body: PaymentBody;
  timeMs: number;
  amountMinor: bigint;
  senderAccount: string;
  receiverAccount: string;
  customerId: string;
  /** The customer is the receiver of an inbound payment, and the sender of any other. */
  isInbound: boolean;
}

export function toPayment(body: PaymentBody): Payment {
  const timeMs = parseInstant(body.timestamp);
  if (timeMs === undefined) throw new Error('A payment must be validated first.');
  const senderAccount = accountOf(body.sender);
  const receiverAccount = accountOf(body.receiver);
  const isInbound = body.direction === 'INBOUND';
  return {
    body,
    timeMs,
    amountMinor: roundedMinorUnits(body.amount, body.currency),
    senderAccount,
    receiverAccount,
    customerId: isInbound ? body.receiverId || receiverAccount : body.senderId || senderAccount,
    isInbound,
  };
}

export function customerOf({ body, isInbound }: Payment): Party {
  return isInbound ? body.receiver : body.sender;
}

export function directionOf({ body }: Payment): string {
  return body.direction ?? 'UNKNOWN';
}

/** `058:0123456789`, or the number alone when no bank is named. */
function accountOf({ bankCode, accountNumber }: Party): string {
  return bankCode ? `${escape(bankCode)}:${escape(accountNumber)}` : escape(accountNumber);
}

function escape(part: string): string {
  return part.replace(/[%:]/g, encodeURIComponent);
}
