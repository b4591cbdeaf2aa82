import { ApiError, refuseIfAny } from '../platform/http/api-error.js';
import { parseInput } from '../platform/http/input/parse-input.js';
import type { Party, PaymentBody } from '../rules/engine/payment-body.js';
import { checkTransaction } from '../transactions/body/check-transaction.js';
import { TransactionRequest } from '../transactions/body/transaction.request.js';
import { isReturn } from '../transactions/decision/lifecycle.js';
import type { Draft } from './mapping/adapter.js';
import { hasStandInAccount } from './mapping/parties.js';

/** Completes a draft and checks it as the API would. `stored` is the first message with its id. */
export function toRequest(
  draft: Draft,
  stored: PaymentBody | undefined,
  nowMs: number,
): TransactionRequest {
  const currency = draft.currency ?? stored?.currency;
  if (currency === undefined) {
    const detail = 'This refund names no currency, and its payment is unknown. Send that first.';
    throw ApiError.conflict('payment_unknown', detail);
  }
  const timestamp = draft.timestamp ?? new Date(nowMs).toISOString();
  const body = { ...withStoredParties(draft, stored), currency, timestamp };
  const request = parseInput(TransactionRequest, withoutBlanks(body));
  refuseIfAny(checkTransaction(request, nowMs));
  return request;
}

/**
 * Sources name the parties of a refund, a response or a second callback in part or not at all, so
 * the first message to arrive names them. Two real accounts that differ are left to conflict.
 */
function withStoredParties(draft: Draft, stored: PaymentBody | undefined): Draft {
  if (!stored) return draft;
  const eitherIsReturn = isReturn(draft.lifecycleStatus) || isReturn(stored.lifecycleStatus);
  const reconcile = <T extends Party>(party: T, first: Party): T =>
    eitherIsReturn || hasStandInAccount(party) || hasStandInAccount(first)
      ? { ...party, accountNumber: first.accountNumber, bankCode: first.bankCode }
      : party;
  return {
    ...draft,
    sender: reconcile(draft.sender, stored.sender),
    receiver: reconcile(draft.receiver, stored.receiver),
    ...(eitherIsReturn && { senderId: stored.senderId, receiverId: stored.receiverId }),
  };
}

/** Drops the fields that the source did not send, and the objects that this leaves empty. */
function withoutBlanks(object: object): object | undefined {
  const entries = Object.entries(object)
    .map(([key, value]: [string, unknown]) => [
      key,
      typeof value === 'object' && value !== null ? withoutBlanks(value) : value,
    ])
    .filter(([, value]) => value !== undefined);
  return entries.length > 0 ? (Object.fromEntries(entries) as object) : undefined;
}
