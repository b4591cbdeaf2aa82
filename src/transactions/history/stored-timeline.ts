// Most timelines are short and seldom used, so between batches they are kept as bare numbers.
import type { PastPayment } from '../../rules/engine/history/past-payment.js';
import { Timeline } from '../../rules/engine/history/timeline.js';
import { MAX_PACKED_PAYMENTS, pack, unpack } from './packed-timeline.js';
import type { KeptPayments } from './payment-slots.js';

/** One that has had this many of the tenant's latest payments is too dear to rebuild for each. */
const BUSY = { payments: 32, ofLatest: 64_000 };

/** Estimates, which include the key and the cache's own books. */
const BYTES = { entry: 200, wholeTimeline: 600, wholePayment: 320 };

/** Packed, or whole. */
export type StoredTimeline = string | Timeline;

/** Nothing in it and nothing before it, as is true of half of all keys. */
const NEVER_USED = '';

export function store(timeline: Timeline, lastSequence: number): StoredTimeline {
  if (timeline.size > MAX_PACKED_PAYMENTS) return timeline;
  const payments = timeline.between(-Infinity, Infinity);
  // An aggregate's values are in its timeline alone.
  const hasValues = payments.some(({ value }) => value !== undefined);
  if (hasValues || isBusy(payments, lastSequence)) return timeline;

  const { knownAfterMs } = timeline;
  const lastBeforeMs = timeline.lastTimeUntil(knownAfterMs);
  if (payments.length === 0 && lastBeforeMs === -Infinity) return NEVER_USED;
  const sequences = payments.map(({ sequence }) => sequence);
  return pack({ knownAfterMs, lastBeforeMs, sequences }) ?? timeline;
}

/** Undefined if one of its payments has left memory. */
export function restore(stored: StoredTimeline, kept: KeptPayments): Timeline | undefined {
  if (typeof stored !== 'string') return stored;
  if (stored === NEVER_USED) return new Timeline(-Infinity);
  const { knownAfterMs, lastBeforeMs, sequences } = unpack(stored);
  const payments = kept.findAll(sequences);
  return payments && Timeline.of(payments, knownAfterMs, lastBeforeMs);
}

export function bytesOf(stored: StoredTimeline): number {
  if (typeof stored === 'string') return BYTES.entry + stored.length;
  return BYTES.entry + BYTES.wholeTimeline + stored.size * BYTES.wholePayment;
}

function isBusy(payments: PastPayment[], lastSequence: number): boolean {
  const earliest = payments.at(-BUSY.payments);
  return earliest !== undefined && lastSequence - earliest.sequence < BUSY.ofLatest;
}
