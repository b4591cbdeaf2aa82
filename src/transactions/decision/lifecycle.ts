import { ApiError } from '../../platform/http/api-error.js';
import { LIFECYCLE_STATUSES, type LifecycleStatus } from '../../rules/engine/payment-body.js';
import type { Payment } from '../../rules/engine/payment.js';

const MAX_MESSAGES = 1_000;
const RETURNS: (LifecycleStatus | undefined)[] = ['REFUNDED', 'REVERSED', 'CHARGEBACK'];

/** What one message, the first or a later one, says about a transaction. */
export interface LifecycleMessage {
  status: LifecycleStatus | undefined;
  eventSequence: number | undefined;
  amountMinor: bigint;
}

/** A return may be for part of the amount. */
export function isReturn(status: LifecycleStatus | undefined): boolean {
  return RETURNS.includes(status);
}

export function messageOf({ body, amountMinor }: Payment): LifecycleMessage {
  return { status: body.lifecycleStatus, eventSequence: body.eventSequence, amountMinor };
}

export function messagesOf(known: {
  payment: Payment;
  updates: LifecycleMessage[];
}): LifecycleMessage[] {
  return [messageOf(known.payment), ...known.updates];
}

/** Whether it is a lifecycle update. If not, it is a resend. */
export function isNews(message: LifecycleMessage, known: LifecycleMessage[]): boolean {
  const { status, eventSequence, amountMinor } = message;
  // A bare message is news only as the payment itself, arriving after its refund.
  if (status === undefined && eventSequence === undefined) {
    return known.every((other) => isReturn(other.status));
  }
  return !known.some(
    (other) =>
      other.status === status &&
      other.eventSequence === eventSequence &&
      other.amountMinor === amountMinor,
  );
}

/** Why a message cannot be about the transaction that has its id, if it cannot. */
export function findConflict(
  first: Payment,
  known: LifecycleMessage[],
  later: Payment,
): ApiError | undefined {
  const message = messageOf(later);
  if (!sameParties(first, later)) return conflict('another sender or receiver');
  if (first.body.currency !== later.body.currency) return conflict('another currency');
  if (!amountsAgree([...known, message])) return conflict('another amount');
  if (known.length >= MAX_MESSAGES && isNews(message, known)) {
    const detail = `A transaction can have ${MAX_MESSAGES} lifecycle messages.`;
    return ApiError.conflict('too_many_updates', detail);
  }
  return undefined;
}

/** A partial refund may be the first message to arrive, so the amount is the largest seen. */
export function fullAmount(messages: LifecycleMessage[]): bigint {
  return messages.reduce((most, { amountMinor }) => (amountMinor > most ? amountMinor : most), 0n);
}

/**
 * The same for any order of arrival. Among numbered messages the highest number wins. Between that
 * one and those with no number, the status that comes later in a payment's life wins.
 */
export function currentStatus(messages: LifecycleMessage[]): LifecycleStatus | undefined {
  const withStatus = messages.filter(({ status }) => status !== undefined);
  const highest = Math.max(...withStatus.map(({ eventSequence }) => eventSequence ?? -1));
  const candidates = withStatus
    .filter(({ eventSequence }) => eventSequence === undefined || eventSequence === highest)
    .map(({ status }) => status);
  return LIFECYCLE_STATUSES.findLast((status) => candidates.includes(status));
}

function amountsAgree(messages: LifecycleMessage[]): boolean {
  const full = fullAmount(messages);
  return messages.every(({ status, amountMinor }) => isReturn(status) || amountMinor === full);
}

function sameParties(first: Payment, later: Payment): boolean {
  const agree = (one?: string, other?: string): boolean => !one || !other || one === other;
  return (
    first.senderAccount === later.senderAccount &&
    first.receiverAccount === later.receiverAccount &&
    agree(first.body.senderId, later.body.senderId) &&
    agree(first.body.receiverId, later.body.receiverId)
  );
}

function conflict(difference: string): ApiError {
  return ApiError.conflict(
    'transaction_conflict',
    `This id belongs to a payment with ${difference}. Give a new payment a new id. ` +
      'Only a refund, reversal or chargeback may carry a smaller amount.',
  );
}
