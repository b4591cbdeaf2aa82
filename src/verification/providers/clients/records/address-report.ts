import type { AddressReport } from '../../provider.js';
import type { Fields } from '../fields.js';

const PENDING = /^(pending|in.progress)$/i;
const CONFIRMED = /^(verified|confirmed)$/i;
const NOT_CONFIRMED = /^not.(verified|confirmed)$/i;

/** The answer to a request for a visit, which is pending unless it says otherwise. */
export function readNewVisit(
  record: Fields | undefined,
  reference: string | undefined,
): AddressReport | undefined {
  if (!reference) return undefined;
  const words = record ? statusWords(record) : [];
  return { reference, status: words.length > 0 ? statusOf(words) : 'pending' };
}

export function readVisitReport(
  record: Fields | undefined,
  reference: string,
): AddressReport | undefined {
  return record && { reference, status: statusOf(statusWords(record)) };
}

function statusWords(record: Fields): string[] {
  const details = record.one('data');
  return [...record.texts('status', 'address_status'), ...(details?.texts('status') ?? [])];
}

/** `completed` and `failed` tell how the visit went, and nothing about who lives there. */
function statusOf(words: string[]): AddressReport['status'] {
  if (PENDING.test(words[0] ?? '')) return 'pending';
  if (words.some((word) => NOT_CONFIRMED.test(word))) return 'not_confirmed';
  if (words.some((word) => /^failed$/i.test(word))) return 'inconclusive';
  return words.some((word) => CONFIRMED.test(word)) ? 'confirmed' : 'inconclusive';
}
