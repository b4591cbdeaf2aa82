export const CLAIMED_FIELDS = [
  'lastName',
  'givenNames',
  'fullName',
  'dateOfBirth',
  'gender',
  'number',
  'nin',
  'expiresOn',
] as const;

/** A national ID card has both a `number` of its own and its holder's `nin`. */
export type ClaimedField = (typeof CLAIMED_FIELDS)[number];

/** What one reading of one part of a document says. A date's year may have only two digits. */
export interface Claim {
  value: string;
  /** From 0 to 1. */
  confidence: number;
}

export type Claims = Partial<Record<ClaimedField, Claim>>;

export type Values = Partial<Record<ClaimedField, string>>;
