import { randomUUID } from 'node:crypto';
import { MINUTE_MS } from '../../platform/time/durations.js';
import type { Notice } from '../notice.js';

/** How long a digest gathers events. */
export const DIGEST_MS = MINUTE_MS;
/** A digest counts for a minute after it closes, so a flood that goes on gets only digests. */
export const MEMORY_MS = 2 * DIGEST_MS;
export const SINGLES_PER_MINUTE = 10;

/** A message of the last `MEMORY_MS`. */
export interface Recent {
  id: string;
  key: string;
  isDigest: boolean;
  eventCount: number;
  /** Nobody has read or sent it, so a digest can still grow. */
  isUntouched: boolean;
  createdAt: Date;
}

/** A new message, or what to add to the digest that has this id. */
export interface Folded<Target> {
  id: string;
  key: string;
  target: Target;
  /** The first of its events. */
  notice: Notice;
  isDigest: boolean;
  eventCount: number;
  /** The highest among its events. */
  severity: number | null;
}

interface Lane<Target> {
  eventCount: number;
  openDigestId?: string;
  digest?: Folded<Target>;
}

/** Lets the first events with one key through at once, and folds the rest into a digest. */
export class Folder<Target> {
  readonly messages: Folded<Target>[] = [];
  private readonly lanes = new Map<string, Lane<Target>>();

  constructor(recent: Recent[], now: Date) {
    for (const { id, key, isDigest, eventCount, isUntouched, createdAt } of recent) {
      const lane = this.lane(key);
      const isFresh = now.getTime() - createdAt.getTime() < DIGEST_MS;
      if (isFresh || isDigest) lane.eventCount += eventCount;
      if (isFresh && isDigest && isUntouched) lane.openDigestId = id;
    }
  }

  add(key: string, target: Target, notice: Notice): void {
    const lane = this.lane(key);
    lane.eventCount++;
    if (lane.digest) return grow(lane.digest, notice);
    const isDigest = lane.eventCount > SINGLES_PER_MINUTE;
    const id = (isDigest && lane.openDigestId) || randomUUID();
    const message = { id, key, target, notice, isDigest, eventCount: 1, severity: notice.severity };
    if (isDigest) lane.digest = message;
    this.messages.push(message);
  }

  private lane(key: string): Lane<Target> {
    const lane = this.lanes.get(key) ?? { eventCount: 0 };
    this.lanes.set(key, lane);
    return lane;
  }
}

function grow(digest: Folded<unknown>, { severity }: Notice): void {
  digest.eventCount++;
  if (severity !== null) digest.severity = Math.max(digest.severity ?? 0, severity);
}
