import { HOUR_MS, SECOND_MS } from '../../../platform/time/durations.js';
import type { Face } from '../../../vision/face-reading.js';
import type { Slot } from '../../evidence.js';
import type { CheckContext } from '../check.js';
import { concluded, NOT_YET_RUN, type Outcome, toReview, unavailable } from '../outcome.js';

/** Finished work wakes the verification. This only makes sure that it is looked at again. */
const RECHECK_MS = 30 * SECOND_MS;

const MAX_PROCESSING_MS = HOUR_MS;

type Unready = Exclude<Slot<unknown>, { state: 'ready' }>;

/** Waits for a person, until the session ends. */
export function waitFor(
  action: string,
  { now, evidenceUntil }: CheckContext,
  result: object = {},
): Outcome {
  if (evidenceUntil && now < evidenceUntil) return { ...NOT_YET_RUN, waitsFor: action, result };
  return unavailable('expired', 'The session ended before the evidence came.');
}

/** The outcome of a check whose evidence is not there to be judged. A poor image is no forgery. */
export function withoutEvidence(
  kind: 'document' | 'selfie',
  slot: Unready,
  context: CheckContext,
): Outcome {
  const { now, evidenceUntil } = context;
  const canWait = evidenceUntil !== undefined && now < evidenceUntil;
  const isOverdue =
    now.getTime() > (evidenceUntil ?? context.requestedAt).getTime() + MAX_PROCESSING_MS;
  if (slot.state === 'processing' && isOverdue)
    return unavailable('timed_out', `The ${kind} was not processed in time.`);
  if (slot.state === 'processing' || (slot.state === 'stalled' && canWait)) {
    return { ...NOT_YET_RUN, waitsFor: 'await_processing', retryAfterMs: RECHECK_MS };
  }
  if (slot.state === 'stalled') return unavailable('interrupted', slot.problem);
  if (slot.state === 'missing') {
    return evidenceUntil
      ? waitFor(`submit_${kind}`, context)
      : unavailable('interrupted', `The ${kind} was not stored.`);
  }
  const result = { retake: slot.problem };
  if (slot.mayRetake && evidenceUntil) return waitFor(`retake_${kind}`, context, result);
  if (slot.isOurFault) return unavailable('interrupted', slot.problem);
  return concluded(
    0,
    [toReview('evidence_unusable', 30, `The ${kind} cannot be used. ${slot.problem}`)],
    { result },
  );
}

/** While a person is at the head turns, no other selfie may stand in for the one that they will give. */
export function selfieOf({ evidence, requested }: CheckContext): Slot<Face> {
  const isComing = requested.includes('liveness') && evidence.liveness.status === 'open';
  return isComing ? { state: 'missing' } : evidence.selfie;
}
