// Turns what the published lists hold on a party into hits, under an organization's switches.
import { nameHitKeys, repeatKey } from './hit-keys.js';
import {
  COVERED_CHECKS,
  type CoveredCheck,
  type Hit,
  type ScreenedParty,
  type ScreeningSwitches,
} from './hit.js';
import type { Found, HeldEntry, ListSnapshot } from './lists/list-snapshot.js';

const BY_KIND = {
  sanctions: { listType: 'SANCTIONS', riskLevel: 'HIGH', action: 'REVIEW' },
  pep: { listType: 'PEP', riskLevel: 'MEDIUM', action: 'ALERT' },
} as const;

function isOn(check: CoveredCheck, switches: ScreeningSwitches): boolean {
  if (check === 'pep') return switches.pepScreening;
  return switches.sanctionsScreening && (check === 'sanctions' || switches.walletScreening);
}

export function findGaps(
  lists: ListSnapshot,
  switches: ScreeningSwitches,
  { hasWallet }: { hasWallet: boolean },
): CoveredCheck[] {
  return COVERED_CHECKS.filter(
    (check) => isOn(check, switches) && !lists.covers(check) && (check !== 'wallet' || hasWallet),
  );
}

export function nameHits(
  found: readonly Found[],
  switches: ScreeningSwitches,
  customerId: string,
  screened: ScreenedParty,
): Hit[] {
  return found
    .filter(({ party }) => isOn(party.kind, switches))
    .map(({ party, match }) => ({
      watchlistId: party.entryId,
      ...BY_KIND[party.kind],
      matchType: 'NAME',
      matchValue: screened.name,
      reason: `"${screened.name}" is like ${describe(party)}. ${match.explanation}`,
      side: screened.side,
      list: party.listKey,
      listedValue: match.matchedName,
      score: match.score,
      parts: match.parts,
      ...nameHitKeys(customerId, screened, `${party.listKey}:${party.digest}`),
    }));
}

export function walletHits(
  lists: ListSnapshot,
  switches: ScreeningSwitches,
  screened: ScreenedParty,
): Hit[] {
  const { wallet, side } = screened;
  if (!wallet?.isMainnet || !isOn('wallet', switches)) return [];
  return lists.findWallet(wallet.address).map((entry) => ({
    watchlistId: entry.entryId,
    listType: 'SANCTIONS',
    riskLevel: 'CRITICAL',
    action: 'BLOCK',
    matchType: 'WALLET',
    matchValue: wallet.address,
    reason: `The wallet ${wallet.address} belongs to ${describe(entry)}.`,
    side,
    list: entry.listKey,
    listedValue: wallet.address,
    score: 1,
    repeatKey: repeatKey(screened, `${entry.listKey}:${entry.id}:wallet`),
  }));
}

function describe({ names, listTitle, programs }: HeldEntry): string {
  const under = programs.length > 0 ? ` (${programs.slice(0, 3).join(', ')})` : '';
  return `${names[0]?.text}, listed on ${listTitle}${under}`;
}
