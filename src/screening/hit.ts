import type { OwnEntryType, RuleAction } from '../platform/database/generated/enums.js';
import type { NameMatch, NameQuery } from './matching/name-match.js';

export const SIDES = ['SENDER', 'RECEIVER'] as const;
export const LIST_TYPES = ['SANCTIONS', 'PEP', 'INTERNAL'] as const;
export const RISK_LEVELS = ['CRITICAL', 'HIGH', 'MEDIUM'] as const;
export const COVERED_CHECKS = ['sanctions', 'pep', 'wallet'] as const;

export type Side = (typeof SIDES)[number];
export type ListType = (typeof LIST_TYPES)[number];
export type CoveredCheck = (typeof COVERED_CHECKS)[number];

/** The list that an organization's own entries are reported under. */
export const OWN_LIST = 'own';

/** A vague name can be like hundreds of entries. Those past this many show once these are cleared. */
const MAX_HITS = 20;

/** Someone to screen, with whatever is known of them. */
export interface ScreenedParty extends NameQuery {
  /** Absent outside a payment. */
  side?: Side;
  /** Tells one of a customer's counterparties from another. Absent for the customer. */
  counterparty?: string;
  accountNumber?: string;
  bankCode?: string;
  /** A blind index. */
  bvn?: string;
  deviceId?: string;
  ipAddress?: string;
  wallet?: { address: string; isMainnet: boolean };
}

export interface ScreeningRequest {
  customerId: string;
  parties: ScreenedParty[];
}

export interface Hit {
  /** The id of the entry, in the edition that was matched. */
  watchlistId: string;
  listType: ListType;
  matchType: OwnEntryType;
  /** What was screened. */
  matchValue: string;
  riskLevel: (typeof RISK_LEVELS)[number];
  reason: string;
  /** The most that it may cause. */
  action: RuleAction;
  side?: Side;
  list: string;
  /** The entry's name or value that matched. */
  listedValue: string;
  score: number;
  parts?: NameMatch['parts'];
  repeatKey: string;
  /** Only a name can be a false hit, and so be cleared. */
  dispositionKey?: string;
}

export interface Screening {
  /** Zero when no list has been loaded. */
  listVersion: number;
  hits: Hit[];
  /** What is switched on but had no list to be checked against. */
  gaps: CoveredCheck[];
}

export interface ScreeningSwitches {
  sanctionsScreening: boolean;
  pepScreening: boolean;
  walletScreening: boolean;
}

export const ALL_ON: ScreeningSwitches = {
  sanctionsScreening: true,
  pepScreening: true,
  walletScreening: true,
};

export function isSanctionsHit(hit: Hit): boolean {
  return hit.listType === 'SANCTIONS';
}

export function distinctHits(hits: Hit[]): Hit[] {
  return hits.filter(
    (hit, index) => hits.findIndex((one) => one.repeatKey === hit.repeatKey) === index,
  );
}

/** The gravest first, so that cutting the list short cannot soften a decision. */
export function gravest(hits: Hit[]): Hit[] {
  const rank = (hit: Hit): number => RISK_LEVELS.indexOf(hit.riskLevel);
  const isOwn = (hit: Hit): number => Number(hit.listType === 'INTERNAL');
  const sorted = hits.toSorted(
    (a, b) => rank(a) - rank(b) || isOwn(a) - isOwn(b) || b.score - a.score,
  );
  return sorted.slice(0, MAX_HITS);
}
