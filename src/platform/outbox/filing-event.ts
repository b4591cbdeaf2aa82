/**
 * A filing's deadline is near or has passed. Only those who work on filings may learn of one, so
 * this reaches their inboxes and their own email, and never a shared channel.
 */
export const FILING_DUE = 'filing.due';

export interface FilingDue {
  /** One sentence, which names no customer. */
  readonly summary: string;
  /** Where the console shows it, such as `/filings`. */
  readonly path: string;
}
