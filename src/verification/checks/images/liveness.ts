import type { Check, CheckContext } from '../check.js';
import { concluded, type Outcome, toReject, toReview, unavailable } from '../outcome.js';
import { waitFor } from './awaiting.js';

const STILL = 'A still image cannot show that someone is there. Use a hosted or embedded session.';

/** Judged from head turns on the hosted page, and from nothing else. */
export const liveness: Check = {
  topic: 'liveness',
  inputs: () => [],
  run: (context) => Promise.resolve(judge(context)),
};

function judge(context: CheckContext): Outcome {
  const { liveness: attempt, selfie } = context.evidence;
  if (!context.evidenceUntil) return unavailable('not_supported', STILL);
  if (attempt.status === 'open') return waitFor('complete_liveness', context);
  if (attempt.status === 'skipped')
    return unavailable('not_supported', 'The person had no camera for the head turns.');
  if (attempt.status === 'failed') {
    return concluded(
      0,
      [
        toReject(
          'liveness_failed',
          85,
          `The head turns failed every time. Last: ${attempt.problem}`,
        ),
      ],
      {},
    );
  }
  const isOtherSelfie = selfie.state === 'ready' && selfie.artifactId !== attempt.artifactId;
  const concerns = isOtherSelfie
    ? [toReview('liveness_other_selfie', 60, 'The selfie is not the one that was taken live.')]
    : [];
  return concluded(1, concerns, {
    result: { method: 'head_turns', artifact_id: attempt.artifactId },
  });
}
