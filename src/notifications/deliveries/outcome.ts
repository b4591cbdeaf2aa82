import type { EgressReceipt } from '../../platform/egress/egress-client.js';
import { codeOf, messageOf } from '../../platform/operator-error.js';
import { DAY_MS, SECOND_MS } from '../../platform/time/durations.js';

/** The client errors that pass: a timeout, too early, and too many requests. */
const PASSING_4XX = [408, 425, 429];
const MIN_RETRY_AFTER_MS = SECOND_MS;
const MAX_RETRY_AFTER_MS = DAY_MS;

export interface Failure {
  /** Shown to members, so it names no URL or host. */
  reason: string;
  isFinal: boolean;
  retryAfterMs?: number;
}

/** Undefined for a success. A redirect is final, since none is followed. */
export function failureOfAnswer(
  { status, retryAfter }: EgressReceipt,
  now: Date,
): Failure | undefined {
  if (status >= 200 && status < 300) return undefined;
  const reason = `The receiver answered HTTP ${status}.`;
  if (status < 500 && !PASSING_4XX.includes(status)) return { reason, isFinal: true };
  return { reason, isFinal: false, retryAfterMs: parseRetryAfter(retryAfter ?? '', now) };
}

/** Node's own messages name the host, so only their codes are kept. */
export function failureOfConnection(error: unknown): Failure {
  const code = codeOf(error);
  const reason = code ? `The connection failed (${code}).` : messageOf(error) || 'No connection.';
  return { reason, isFinal: false };
}

/** SMTP is the other way round from HTTP: 5xx is for good, and 4xx passes. */
export function failureOfMail(error: unknown): Failure {
  const { responseCode } = error as { responseCode?: number };
  if (!responseCode)
    return {
      reason: `The mail could not be sent (${codeOf(error) ?? 'no answer'}).`,
      isFinal: false,
    };
  // A refused login is the operator's to mend, and says nothing against this mail.
  const isFinal = responseCode >= 500 && codeOf(error) !== 'EAUTH';
  return { reason: `The mail server answered ${responseCode}.`, isFinal };
}

/** The header holds seconds or a date. */
function parseRetryAfter(header: string, now: Date): number | undefined {
  const waitMs = /^\d+$/.test(header)
    ? Number(header) * SECOND_MS
    : Date.parse(header) - now.getTime();
  if (Number.isNaN(waitMs)) return undefined;
  return Math.min(Math.max(waitMs, MIN_RETRY_AFTER_MS), MAX_RETRY_AFTER_MS);
}
