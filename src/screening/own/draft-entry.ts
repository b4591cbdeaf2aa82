import { randomUUID } from 'node:crypto';
import { mask } from '../../platform/crypto/mask.js';
import type { OwnEntry } from '../../platform/database/generated/client.js';
import { type FieldError, refuseIfAny } from '../../platform/http/api-error.js';
import { ENTRY_TYPES } from './entry-types.js';
import type { OwnEntryRequest } from './own-entry.requests.js';

export type EntryDraft = Pick<
  OwnEntry,
  'id' | 'type' | 'value' | 'key' | 'bankCode' | 'side' | 'action' | 'reason' | 'expiresAt'
>;

/** Refuses an entry that could never match, or that would do more than a name may. */
export function draftEntry(
  request: OwnEntryRequest,
  blindBvn: (bvn: string) => string,
): EntryDraft {
  const { type, side = 'BOTH', action = type === 'NAME' ? 'REVIEW' : 'BLOCK' } = request;
  const value = request.value.trim();
  const draft = {
    id: randomUUID(),
    type,
    value,
    key: ENTRY_TYPES[type].keyOf(value) ?? '',
    bankCode: request.bankCode?.trim() || null,
    side,
    action,
    reason: request.reason.trim(),
    expiresAt: request.expiresAt ? new Date(request.expiresAt) : null,
  };
  refuseIfAny([...problemsOf(draft)]);
  return type === 'BVN' ? { ...draft, value: mask(value), key: blindBvn(value) } : draft;
}

function* problemsOf(draft: EntryDraft): Iterable<FieldError> {
  const { noun, expected, senderOnly } = ENTRY_TYPES[draft.type];
  if (!draft.key) yield { path: 'value', message: `must be ${expected}` };
  if (draft.bankCode && draft.type !== 'ACCOUNT') {
    yield { path: 'bankCode', message: 'goes only with an account' };
  }
  if (senderOnly && draft.side === 'RECEIVER') {
    yield { path: 'side', message: `cannot be RECEIVER: a payment has only the sender's ${noun}` };
  }
  if (draft.type === 'NAME' && draft.action === 'BLOCK') {
    yield { path: 'action', message: 'cannot be BLOCK for a name, which a namesake may share' };
  }
  if (draft.expiresAt && draft.expiresAt <= new Date()) {
    yield { path: 'expiresAt', message: 'must be in the future' };
  }
}

/** Two entries with the same identity are one entry, perhaps on other terms. */
export function identityOf({ type, key, bankCode, side }: EntryDraft): string {
  return JSON.stringify([type, key, bankCode, side]);
}

export function termsOf({ action, reason, expiresAt }: EntryDraft): string {
  return JSON.stringify([action, reason, expiresAt]);
}
