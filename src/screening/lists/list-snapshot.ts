import { LRUCache } from 'lru-cache';
import type { CoveredCheck } from '../hit.js';
import type { ListedParty } from '../listed-party.js';
import { NameIndex } from '../matching/name-index.js';
import type { NameMatch, NameQuery } from '../matching/name-match.js';
import { walletKey } from '../wallet-key.js';

const MAX_CACHED_NAMES = 200_000;

/** An entry as matching needs it. What only an analyst reads stays in the database. */
export interface HeldEntry extends Omit<ListedParty, 'details'> {
  entryId: string;
  listKey: string;
  listTitle: string;
  digest: string;
  addedIn: number;
}

export interface Found {
  party: HeldEntry;
  match: NameMatch;
}

const NOTHING: readonly never[] = [];

/** Every published list at one version. It is filled before it is used, and never changes after. */
export class ListSnapshot {
  private readonly names = new NameIndex<HeldEntry>();
  private readonly wallets = new Map<string, HeldEntry[]>();
  private readonly covered = new Set<CoveredCheck>();
  private readonly recent = new LRUCache<string, readonly Found[]>({
    maxSize: MAX_CACHED_NAMES,
    sizeCalculation: (found) => found.length + 1,
  });

  constructor(readonly version: number) {}

  add(entry: HeldEntry): void {
    this.names.add(entry);
    this.covered.add(entry.kind);
    if (entry.kind !== 'sanctions') return;
    for (const key of new Set(entry.wallets.map(({ address }) => walletKey(address)))) {
      this.wallets.set(key, [...(this.wallets.get(key) ?? []), entry]);
      this.covered.add('wallet');
    }
  }

  covers(check: CoveredCheck): boolean {
    return this.covered.has(check);
  }

  /** Most payments are between names seen before, so a name with no qualifier is remembered. */
  findName(query: NameQuery): readonly Found[] {
    if (this.covered.size === 0) return NOTHING;
    if (query.type ?? query.dateOfBirth ?? query.countryCode) return this.findNameOnce(query);
    let found = this.recent.get(query.name);
    if (!found) {
      found = this.findNameOnce(query);
      this.recent.set(query.name, found);
    }
    return found;
  }

  /** Leaves the cache alone. */
  findNameOnce(query: NameQuery): readonly Found[] {
    const found = this.names.search(query);
    return found.length === 0 ? NOTHING : found;
  }

  findWallet(address: string): readonly HeldEntry[] {
    return this.wallets.get(walletKey(address)) ?? NOTHING;
  }
}
