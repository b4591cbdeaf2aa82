import { randomUUID } from 'node:crypto';
import { mask } from '../../platform/crypto/mask.js';
import type { OwnEntry } from '../../platform/database/generated/client.js';
import { type FieldError, refuseIfAny } from '../../platform/http/api-error.js';
import { parseInstant } from '../../platform/time/instants.js';
import { ENTRY_TYPES } from './entry-types.js';
import type { OwnEntryRequest } from './own-entry.requests.js';

export type EntryDraft = Pick<
  OwnEntry,
  'id' | 'type' | 'value' | 'key' | 'bankCode' | 'side' | 'list' | 'action' | 'reason' | 'expiresAt'
>;

/** Refuses an entry that could never match, or that would do more than a name may. */
export function draftEntry(
  request: OwnEntryRequest,
  blindBvn: (bvn: string) => string,
): EntryDraft {
  const list = request.list?.trim() || null;
  const { type, side = 'BOTH', action = defaultAction(type, list) } = request;
  const value = request.value.trim();
  const draft = {
    id: randomUUID(),
    type,
    value,
    key: ENTRY_TYPES[type].keyOf(value) ?? '',
    bankCode: request.bankCode?.trim() || null,
    side,
    list,
    action: action === 'NONE' ? null : action,
    reason: request.reason.trim(),
    expiresAt: request.expiresAt ? new Date(parseInstant(request.expiresAt) ?? NaN) : null,
  };
  refuseIfAny([...problemsOf(draft)]);
  return type === 'BVN' ? { ...draft, value: mask(value), key: blindBvn(value) } : draft;
}

/** A named list may be one of trusted customers, so it stops nobody unless it is told to. */
function defaultAction(type: EntryDraft['type'], list: string | null): 'NONE' | 'REVIEW' | 'BLOCK' {
  if (list !== null || type === 'TEXT') return 'NONE';
  return type === 'NAME' ? 'REVIEW' : 'BLOCK';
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
  if (draft.type === 'TEXT' && draft.action !== null) {
    yield { path: 'action', message: 'must be NONE for text, which only rules look at' };
  }
  if (draft.action === null && draft.list === null) {
    yield { path: 'list', message: 'is required for an entry that only rules use' };
  }
  if (draft.expiresAt && draft.expiresAt <= new Date()) {
    yield { path: 'expiresAt', message: 'must be in the future' };
  }
}

/** Two entries with the same identity are one entry, perhaps on other terms. */
export function identityOf({ type, key, bankCode, side, list }: EntryDraft): string {
  const identity = [type, key, bankCode, side];
  // Clearances are stored under this, so it must stay the same for an entry with no list.
  return JSON.stringify(list === null ? identity : [...identity, list]);
}

export function termsOf({ action, reason, expiresAt }: EntryDraft): string {
  return JSON.stringify([action, reason, expiresAt]);
}
