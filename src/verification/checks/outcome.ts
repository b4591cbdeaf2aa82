import type { Hit, ScreenedParty } from '../../screening/hit.js';
import type { Concern } from '../../subjects/risk.js';
import type { BusinessFacts } from '../../subjects/subject.responses.js';
import type { Match } from '../matching/match.js';

export const GAP_TYPES = [
  'no_provider',
  'provider_unavailable',
  'country_not_supported',
  'list_not_loaded',
  'switched_off',
  'not_supported',
  'timed_out',
  'interrupted',
  'expired',
] as const;

export interface Gap {
  type: (typeof GAP_TYPES)[number];
  reason: string;
}

/** What a check found. It is stored as it is, so it must hold no identifier in clear. */
export interface Outcome {
  status: 'pending' | 'passed' | 'failed' | 'review' | 'unavailable';
  /** From 0 to 1: how far what it saw supports the subject. */
  confidence: number;
  concerns: Concern[];
  /** Shown to the caller. */
  result: object;
  match?: Match;
  gap?: Gap;
  hits?: Hit[];
  /** People and companies that belong to the subject, to be screened when a list changes. */
  parties?: ScreenedParty[];
  business?: Partial<BusinessFacts>;
  documentType?: string;
  /** The document that it judged, which the verification's other checks must then use too. */
  documentArtifactId?: string;
  /** Of a pending check: what it waits for, and what it is given on its next run. */
  waitsFor?: string;
  retryAfterMs?: number;
  state?: string;
}

export const NOT_YET_RUN: Outcome = { status: 'pending', confidence: 0, concerns: [], result: {} };

/** The gravest concern sets the status, so a check cannot pass while something speaks against it. */
export function concluded(
  confidence: number,
  concerns: Concern[],
  more: Partial<Outcome>,
): Outcome {
  const verdicts = concerns.map(({ verdict }) => verdict);
  const unlessFailed = verdicts.includes('review') ? 'review' : 'passed';
  const status = verdicts.includes('reject') ? 'failed' : unlessFailed;
  return { result: {}, ...more, status, confidence, concerns };
}

export function unavailable(type: Gap['type'], reason: string): Outcome {
  return { ...NOT_YET_RUN, status: 'unavailable', gap: { type, reason } };
}

export function didRun({ status }: Outcome): boolean {
  return status !== 'pending' && status !== 'unavailable';
}

export function toReview(code: string, weight: number, message: string): Concern {
  return { code, message, weight, verdict: 'review' };
}

export function toReject(code: string, weight: number, message: string): Concern {
  return { code, message, weight, verdict: 'reject' };
}
