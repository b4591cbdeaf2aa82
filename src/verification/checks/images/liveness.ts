import type { Check, CheckContext } from '../check.js';
import { concluded, type Outcome, toReject, unavailable } from '../outcome.js';
import { waitFor } from './awaiting.js';

const STILL = "A still image cannot show that someone is there. That takes a session's hosted_url.";

/** Judged from head turns on the hosted page, and from nothing else. */
export const liveness: Check = {
  topic: 'liveness',
  inputs: () => [],
  run: (context) => Promise.resolve(judge(context)),
};

function judge(context: CheckContext): Outcome {
  const { liveness: attempt, selfie } = context.evidence;
  const isStill = attempt.status === 'unstarted' && selfie.state !== 'missing';
  if (!context.evidenceUntil || isStill) return unavailable('not_supported', STILL);
  if (attempt.status === 'unstarted' || attempt.status === 'open')
    return waitFor('complete_liveness', context);
  if (attempt.status === 'skipped') {
    const after = attempt.problem ? ` An attempt had failed: ${attempt.problem}` : '';
    return unavailable('not_supported', `The person went on without the head turns.${after}`);
  }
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
  return concluded(1, [], { result: { method: 'head_turns', artifact_id: attempt.artifactId } });
}
