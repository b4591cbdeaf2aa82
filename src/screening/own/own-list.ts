import type {
  OwnEntry,
  OwnEntryType,
  RuleAction,
} from '../../platform/database/generated/client.js';
import {
  type AddressRange,
  isInRanges,
  parseAddress,
} from '../../platform/network/address-range.js';
import { nameHitKeys, repeatKey } from '../hit-keys.js';
import { type Hit, OWN_LIST, type ScreenedParty } from '../hit.js';
import { NameIndex } from '../matching/name-index.js';
import type { Matchable, NameMatch, NameQuery } from '../matching/name-match.js';
import { walletKey } from '../wallet-key.js';
import { identityOf } from './draft-entry.js';
import { accountKey, ENTRY_TYPES, rangeOf } from './entry-types.js';
import { NamedLists } from './named-lists.js';

const RISK_LEVELS = {
  BLOCK: 'CRITICAL',
  REVIEW: 'HIGH',
  CHALLENGE: 'HIGH',
  ALERT: 'MEDIUM',
} as const;

/** One that causes a hit by itself. */
type HitEntry = OwnEntry & { action: RuleAction };

interface NamedEntry extends Matchable {
  entry: HitEntry;
}

/** One organization's own entries, ready to be matched. */
export class OwnList {
  /** The ruleset version up to which every change has been taken. */
  revision = 0;
  /** What custom rules look at. It answers only for the present. */
  readonly lists = new NamedLists();
  private readonly liveIds = new Set<string>();
  private readonly exact = new Map<string, HitEntry[]>();
  private readonly ranges: { range: AddressRange; entry: HitEntry }[] = [];
  private names?: NameIndex<NamedEntry>;

  get size(): number {
    return this.liveIds.size + this.lists.size;
  }

  take(entry: OwnEntry): void {
    const { action, list, removedAt } = entry;
    if (removedAt) this.lists.forget(entry);
    else if (list !== null) this.lists.add(entry);
    if (action !== null) this.takeForHits({ ...entry, action });
  }

  findNames(query: NameQuery, now: Date): { entry: HitEntry; match: NameMatch }[] {
    return (this.names?.search(query) ?? [])
      .map(({ party, match }) => ({ entry: party.entry, match }))
      .filter(({ entry }) => this.isInForce(entry, now));
  }

  /** With `after`, only against entries added since that revision. */
  hits(customerId: string, party: ScreenedParty, now: Date, after = 0): Hit[] {
    if (this.liveIds.size === 0) return [];
    const applies = ({ side, revision }: HitEntry): boolean =>
      revision > after && (side === 'BOTH' || side === (party.side ?? side));
    const exact = this.findExact(party).filter((entry) => this.isInForce(entry, now));
    const named = this.findNames(party, now).filter(({ entry }) => applies(entry));
    return [
      ...exact.filter(applies).map((entry) => exactHit(entry, party)),
      ...named.map(({ entry, match }) => nameHit(entry, match, customerId, party)),
    ];
  }

  /** A removed entry stays in the indexes, and is passed over when it is found. */
  private takeForHits(entry: HitEntry): void {
    if (entry.removedAt) this.liveIds.delete(entry.id);
    if (entry.removedAt || this.liveIds.has(entry.id)) return;
    this.liveIds.add(entry.id);
    const range = rangeOf(entry);
    if (range) this.ranges.push({ range, entry });
    else if (entry.type === 'NAME') this.addName(entry);
    else this.exact.set(`${entry.type}:${entry.key}`, [...this.find(entry.type, entry.key), entry]);
  }

  private addName(entry: HitEntry): void {
    this.names ??= new NameIndex();
    const names = [{ text: entry.value, kind: 'primary' as const }];
    this.names.add({ entry, names, birthDates: [], countries: [] });
  }

  private findExact(party: ScreenedParty): HitEntry[] {
    const { accountNumber, bankCode, ipAddress, wallet } = party;
    const accounts = this.find('ACCOUNT', accountNumber && accountKey(accountNumber));
    const ranges = ipAddress
      ? this.ranges.filter(({ range }) => isInRanges(ipAddress, [range]))
      : [];
    return [
      // Leaving the bank out of a payment must not be a way around the list.
      ...accounts.filter(
        (entry) =>
          !entry.bankCode || !bankCode || accountKey(entry.bankCode) === accountKey(bankCode),
      ),
      ...this.find('BVN', party.bvn),
      ...this.find('DEVICE', party.deviceId?.trim()),
      ...this.find('IP_ADDRESS', parseAddress(ipAddress)?.toString()),
      ...ranges.map(({ entry }) => entry),
      ...this.find('WALLET', wallet && walletKey(wallet.address)),
    ];
  }

  private find(type: OwnEntryType, key: string | undefined): HitEntry[] {
    return key ? (this.exact.get(`${type}:${key}`) ?? []) : [];
  }

  private isInForce({ id, expiresAt }: HitEntry, now: Date): boolean {
    return this.liveIds.has(id) && (expiresAt === null || expiresAt > now);
  }
}

/** A new reason or expiry does not make it news. */
function editionOf(entry: HitEntry): string {
  return `${identityOf(entry)}:${entry.action}`;
}

function exactHit(entry: HitEntry, party: ScreenedParty): Hit {
  const { side, ipAddress } = party;
  const { id: watchlistId, type, value, action } = entry;
  const matchValue = type === 'IP_ADDRESS' ? (ipAddress ?? value) : value;
  return {
    watchlistId,
    listType: 'INTERNAL',
    matchType: type,
    matchValue,
    riskLevel: RISK_LEVELS[action],
    reason: `The ${ENTRY_TYPES[type].noun} ${matchValue} is on your own list ("${entry.reason}").`,
    action,
    side,
    list: OWN_LIST,
    listedValue: value,
    score: 1,
    repeatKey: repeatKey(party, editionOf(entry)),
  };
}

function nameHit(entry: HitEntry, match: NameMatch, customerId: string, party: ScreenedParty): Hit {
  const listed = `${entry.value}, on your own list ("${entry.reason}")`;
  return {
    ...exactHit(entry, party),
    matchValue: party.name,
    reason: `"${party.name}" is like ${listed}. ${match.explanation}`,
    score: match.score,
    parts: match.parts,
    ...nameHitKeys(customerId, party, editionOf(entry)),
  };
}
