import type { OwnEntry, OwnEntryType } from '../../platform/database/generated/client.js';
import {
  type AddressRange,
  isInRanges,
  parseAddress,
} from '../../platform/network/address-range.js';
import type { Side } from '../hit.js';
import { accountKey, ENTRY_TYPES, rangeOf } from './entry-types.js';

/** A value of a payment. A BVN is a blind index. */
export interface ListQuery {
  type: OwnEntryType;
  value: string;
  /** For an account: its bank, or null if it names none. Absent when any bank will do. */
  bankCode?: string | null;
  side?: Side;
}

/** When a payment was decided. The version says exactly which changes had been made by then. */
export interface Moment {
  rulesetVersion: number;
  time: Date;
}

export interface ListsAtMoment {
  has(list: string, query: ListQuery): boolean;
}

/** Entries by their id. */
type Bucket = Map<string, { entry: OwnEntry; range?: AddressRange }>;

/**
 * The entries that have a list name, for custom rules to look at. Matching is exact, names too,
 * since a list may be one that lets a payment through.
 */
export class NamedLists {
  size = 0;
  private readonly buckets = new Map<string, Bucket>();

  /** A removed entry still counts at the moments before its removal. */
  add(entry: OwnEntry): void {
    const key = bucketOf(entry);
    const bucket = this.buckets.get(key) ?? (new Map() as Bucket);
    if (!bucket.has(entry.id)) this.size++;
    this.buckets.set(key, bucket.set(entry.id, { entry, range: rangeOf(entry) }));
  }

  forget(entry: OwnEntry): void {
    const key = bucketOf(entry);
    const bucket = this.buckets.get(key);
    if (bucket?.delete(entry.id)) this.size--;
    if (bucket?.size === 0) this.buckets.delete(key);
  }

  at(moment: Moment): ListsAtMoment {
    return {
      has: (list, query) =>
        this.find(list, query).some((entry) => wasInForce(entry, moment) && fits(entry, query)),
    };
  }

  private find(list: string, { type, value }: ListQuery): OwnEntry[] {
    const keys = [bucketKey(list, type, keyOf(type, value))];
    if (type !== 'TEXT') keys.push(bucketKey(list, 'TEXT', keyOf('TEXT', value)));
    if (type === 'IP_ADDRESS') keys.push(bucketKey(list, 'RANGES'));
    return keys
      .flatMap((key) => [...(this.buckets.get(key)?.values() ?? [])])
      .filter(({ range }) => !range || isInRanges(value, [range]))
      .map(({ entry }) => entry);
  }
}

function bucketOf(entry: OwnEntry): string {
  const { list, type, key } = entry;
  return rangeOf(entry) ? bucketKey(list, 'RANGES') : bucketKey(list, type, key);
}

function bucketKey(list: string | null, type: OwnEntryType | 'RANGES', key?: string): string {
  return JSON.stringify([list, type, key]);
}

function keyOf(type: OwnEntryType, value: string): string | undefined {
  if (type === 'BVN') return value;
  if (type === 'IP_ADDRESS') return parseAddress(value)?.toString();
  return ENTRY_TYPES[type].keyOf(value.trim());
}

function wasInForce(entry: OwnEntry, { rulesetVersion, time }: Moment): boolean {
  const wasRemoved = entry.removedAt !== null && entry.revision <= rulesetVersion;
  const hadExpired = entry.expiresAt !== null && entry.expiresAt <= time;
  return entry.addedIn <= rulesetVersion && !wasRemoved && !hadExpired;
}

function fits(entry: OwnEntry, { side, bankCode }: ListQuery): boolean {
  if (entry.side !== 'BOTH' && entry.side !== (side ?? entry.side)) return false;
  if (entry.bankCode === null || bankCode === undefined) return true;
  return bankCode !== null && accountKey(entry.bankCode) === accountKey(bankCode);
}
