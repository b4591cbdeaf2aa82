// Most timelines are short and seldom used, so between batches they are kept as bare numbers.
import type { PastPayment } from '../../rules/engine/history/past-payment.js';
import { Timeline } from '../../rules/engine/history/timeline.js';
import type { KeptPayments } from './payment-slots.js';

/** One this long is too dear to rebuild for each payment. */
const LONG = 512;
/** So is one that has had this many of the tenant's latest payments. */
const BUSY = { payments: 32, ofLatest: 64_000 };

/** Estimates, which include the key and the cache's own books. */
const BYTES = { entry: 160, packedNumber: 8, wholeTimeline: 600, wholePayment: 320 };

type Packed = readonly [knownAfterMs: number, lastBeforeMs: number, ...sequences: number[]];

export type StoredTimeline = Packed | { timeline: Timeline };

/** Nothing in it and nothing before it, as is true of half of all keys. */
const NEVER_USED: Packed = [-Infinity, -Infinity];

export function store(timeline: Timeline, lastSequence: number): StoredTimeline {
  if (timeline.size >= LONG) return { timeline };
  const payments = timeline.between(-Infinity, Infinity);
  // An aggregate's values are in its timeline alone.
  const hasValues = payments.some(({ value }) => value !== undefined);
  if (hasValues || isBusy(payments, lastSequence)) return { timeline };

  const { knownAfterMs } = timeline;
  const lastBeforeMs = timeline.lastTimeUntil(knownAfterMs);
  if (payments.length === 0 && lastBeforeMs === -Infinity) return NEVER_USED;
  // Unlike a spread, `concat` leaves no spare room.
  const packed = [knownAfterMs, lastBeforeMs].concat(payments.map(({ sequence }) => sequence));
  return packed as unknown as Packed;
}

/** Undefined if one of its payments has left memory. */
export function restore(stored: StoredTimeline, kept: KeptPayments): Timeline | undefined {
  if ('timeline' in stored) return stored.timeline;
  const payments = kept.findAll(stored.slice(2));
  return payments && Timeline.of(payments, stored[0], stored[1]);
}

export function bytesOf(stored: StoredTimeline): number {
  if (!('timeline' in stored)) return BYTES.entry + stored.length * BYTES.packedNumber;
  return BYTES.entry + BYTES.wholeTimeline + stored.timeline.size * BYTES.wholePayment;
}

function isBusy(payments: PastPayment[], lastSequence: number): boolean {
  const earliest = payments.at(-BUSY.payments);
  return earliest !== undefined && lastSequence - earliest.sequence < BUSY.ofLatest;
}
