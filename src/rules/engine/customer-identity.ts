import { HOUR_MS } from '../../platform/time/durations.js';

/** An event and a payment are stamped by different clocks, so one just after it counts as before. */
const CLOCK_SKEW_MS = HOUR_MS;

/** What identity verification knows of a payment's customer. */
export interface CustomerIdentity {
  subjectId: string;
  status: string;
  riskScore: number;
  riskLevel: string;
  sanctionsHit: boolean;
  pepHit: boolean;
  /** Times in milliseconds. */
  credentialChanges: number[];
  failedLogins: number[];
  directorChanges?: number[];
}

/** The times that fall within the window before a payment. */
export function timesBefore(
  times: readonly number[],
  paymentMs: number,
  windowMs: number,
): number[] {
  return times.filter((atMs) => atMs > paymentMs - windowMs && atMs <= paymentMs + CLOCK_SKEW_MS);
}
