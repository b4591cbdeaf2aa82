import type { Claim } from './claims.js';
import { OTHER_VIEWS } from './ocr/views.js';

/** What several readings of one thing come to. */
export interface Tally {
  /** Every value that was read, the best supported first. */
  values: string[];
  /** Sure enough to report. */
  likely?: string;
  /** Sure enough to hold against the document. */
  certain?: string;
}

const LIKELY = { readings: 2, confidence: 0.85 };
const CERTAIN = { readings: 3, confidence: 0.9 };
/** A rival reading that is less sure than this is noise. */
const CREDIBLE_CONFIDENCE = 0.7;
const ALL_VIEWS = OTHER_VIEWS.length + 1;

export function tally(readings: (Claim | undefined)[]): Tally {
  const claims = readings.filter((claim) => claim !== undefined);
  const claimsOf = (value: string): Claim[] => claims.filter((claim) => claim.value === value);
  const support = (value: string): number =>
    claimsOf(value).reduce((sum, claim) => sum + claim.confidence, 0);
  const values = [...new Set(claims.map((claim) => claim.value))];
  const [best] = values.sort((one, other) => support(other) - support(one));
  if (best === undefined) return { values };

  const agreeing = claimsOf(best).length;
  const confidence = Math.max(...claimsOf(best).map((claim) => claim.confidence));
  const rivals = claims.filter(
    (claim) => claim.value !== best && claim.confidence >= CREDIBLE_CONFIDENCE,
  ).length;
  const isLikely = agreeing - rivals >= LIKELY.readings && confidence >= LIKELY.confidence;
  const isCertain =
    rivals === 0 && agreeing >= CERTAIN.readings && confidence >= CERTAIN.confidence;
  return { values, likely: isLikely ? best : undefined, certain: isCertain ? best : undefined };
}

/**
 * What every view read alike. A claim is as sure as its least sure letter, so one as long as an MRZ
 * may never reach the confidence that makes a short one certain.
 */
export function unanimous(claims: Claim[]): string | undefined {
  const value = claims[0]?.value;
  const isShared = claims.length >= ALL_VIEWS && claims.every((claim) => claim.value === value);
  const isCredible = claims.some(({ confidence }) => confidence >= CREDIBLE_CONFIDENCE);
  return isShared && isCredible ? value : undefined;
}

/** A barcode corrects its own errors: it is read rightly or not at all. */
export function beyondDoubt(value: string | undefined): Tally {
  return { values: value ? [value] : [], likely: value, certain: value };
}
