// A subject's risk is kept by topic, so that news on one does not wipe out another: a clean PEP
// check does not undo a failed BVN check.
import type { Subject } from '../platform/database/generated/client.js';
import type { Concern } from './risk.js';

/** Set by checks that prove who someone is. */
export const IDENTITY = 'identity';
/** Set by an analyst's rejection, which only an analyst lifts. */
export const REJECTION = 'rejection';
/** Set by a reported change of directors, until they are checked again. */
export const DIRECTOR_CHANGE = 'directors:change';

/** Holds one verification's hits. No check replaces it: only an analyst's approval does. */
export function hitTopic(verificationId: string): string {
  return `hits:${verificationId}`;
}

export interface Finding {
  /** The verification or event that found it. */
  sourceId: string;
  atMs: number;
  concerns: Concern[];
}

export type Standing = Record<string, Finding>;

export function standingOf(subject: Subject): Standing {
  return subject.standing as unknown as Standing;
}

export function concernsOf(standing: Standing): Concern[] {
  return Object.values(standing).flatMap(({ concerns }) => concerns);
}

/** Takes the place of older findings on the topic, and on those under it (`topic:…`). */
export function withFinding(standing: Standing, topic: string, finding: Finding): Standing {
  if ((standing[topic]?.atMs ?? 0) > finding.atMs) return standing;
  const isOutdated = ([name, { atMs }]: [string, Finding]): boolean =>
    name.startsWith(`${topic}:`) && atMs <= finding.atMs;
  const kept = Object.entries(standing).filter((entry) => !isOutdated(entry));
  return { ...Object.fromEntries(kept), [topic]: finding };
}

/** For a subject that now claims to be someone else: what was proved no longer is. */
export function withoutProofs(standing: Standing): Standing {
  const isAdverse = ({ concerns }: Finding): boolean => concerns.some(({ verdict }) => verdict);
  const kept = Object.entries(standing).filter(
    ([topic, finding]) => topic !== IDENTITY || isAdverse(finding),
  );
  return Object.fromEntries(kept);
}

export const KYC_STATUSES = [
  'unverified',
  'pending',
  'in_review',
  'verified',
  'rejected',
  'not_applicable',
] as const;

export type KycStatus = (typeof KYC_STATUSES)[number];

export function kycStatusOf(
  subject: Pick<Subject, 'recommendation' | 'standing' | 'verificationStatus'>,
): KycStatus {
  if (subject.recommendation === 'reject') return 'rejected';
  if (subject.recommendation === 'review') return 'in_review';
  if (IDENTITY in (subject.standing as object)) return 'verified';
  return subject.verificationStatus === 'pending' ? 'pending' : 'unverified';
}
