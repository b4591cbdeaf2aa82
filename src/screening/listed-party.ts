export const PARTY_TYPES = ['person', 'company', 'vessel', 'aircraft'] as const;

/** `company` stands for any organization. */
export type PartyType = (typeof PARTY_TYPES)[number];

export const LIST_KINDS = ['sanctions', 'pep'] as const;

export type ListKind = (typeof LIST_KINDS)[number];

export interface ListedName {
  text: string;
  /** A `weak` alias is one that its publisher marks as too common or vague to go by alone. */
  kind: 'primary' | 'alias' | 'weak';
}

/** Both ends count, as `YYYY-MM-DD`. A year alone is its first to its last day. */
export interface DateRange {
  from: string;
  to: string;
}

export interface ListedWallet {
  address: string;
  /** The publisher's ticker, which does not name a chain: USDT lives on several. */
  asset: string;
}

/** Something for an analyst to read that plays no part in matching, such as an address. */
export interface ListedDetail {
  label: string;
  value: string;
}

/** One entry of a list, in the same form whoever published it. */
export interface ListedParty {
  /** The publisher's id. It is unique in its list, and the same from one edition to the next. */
  id: string;
  kind: ListKind;
  type?: PartyType;
  /** At least one, and the primary name comes first. */
  names: ListedName[];
  birthDates: DateRange[];
  /** ISO 3166-1 alpha-2 codes, in upper case: of nationality, birth, addresses and flags. */
  countries: string[];
  wallets: ListedWallet[];
  programs: string[];
  details: ListedDetail[];
}
