import type { Organization } from '../../platform/database/generated/client.js';
import type { Screening, ScreenedParty } from '../../screening/hit.js';
import type { Face } from '../../vision/face-reading.js';
import type { Evidence } from '../evidence.js';
import type { Registry } from '../providers/registry.js';
import type { Business, Individual } from '../subject.requests.js';
import type { CheckType } from './check-types.js';
import type { Outcome } from './outcome.js';

/** What was submitted. Exactly one of the two is present. */
export interface Submitted {
  individual?: Individual;
  business?: Business;
}

export interface CheckContext extends Submitted {
  countryCode: string;
  organization: Organization;
  registry: Registry;
  screen(parties: ScreenedParty[]): Promise<Screening>;
  evidence: Evidence;
  /** Until when a person may still give evidence. Absent where it all came with the request. */
  evidenceUntil?: Date;
  findFace(image: Buffer): Promise<Face | undefined>;
  /** Every check of the verification. */
  requested: CheckType[];
  /** What this check left for itself when it last answered `pending`. */
  state?: string;
  requestedAt: Date;
  now: Date;
}

export interface Check {
  /** The part of a subject's standing that its result replaces. */
  topic: string;
  /** The fields of `individual` or `business` that it cannot run without. */
  inputs(submitted: Submitted): string[];
  run(context: CheckContext): Promise<Outcome>;
}

/** The topic of checks that add to an identity, and do not prove one. */
export const DETAILS = 'details';
