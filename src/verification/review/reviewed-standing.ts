import { type Concern, PEP_HIT } from '../../subjects/risk.js';
import { type Finding, hitTopic, REJECTION, type Standing } from '../../subjects/standing.js';
import type { ReviewRequest } from './review.requests.js';

/** The concerns of a verification, or of one of its topics, once an analyst has decided it. */
export function reviewedConcerns(
  concerns: Concern[],
  { decision, reason, confirmPep }: ReviewRequest,
): Concern[] {
  if (decision === 'reject') return [...concerns, rejection(reason)];
  const accepted = concerns
    .filter(({ code }) => confirmPep && code === PEP_HIT)
    .map(({ verdict: _settled, ...concern }) => concern);
  return [
    ...accepted,
    { code: 'approved_by_analyst', message: `An analyst approved it: ${reason}`, weight: 0 },
  ];
}

/** An approval settles only what this verification found, and rejections from before it. */
export function reviewedStanding(
  standing: Standing,
  source: Omit<Finding, 'concerns'>,
  review: ReviewRequest,
): Standing {
  if (review.decision === 'reject') {
    // The hits that it confirms go with the rejection, and are lifted with it.
    const { [hitTopic(source.sourceId)]: hits, ...others } = standing;
    const earlier = standing[REJECTION]?.concerns ?? [];
    const concerns = [...earlier, ...(hits?.concerns ?? []), rejection(review.reason)];
    return { ...others, [REJECTION]: { ...source, atMs: Date.now(), concerns } };
  }
  const kept = Object.entries(standing).filter(
    ([topic, { atMs }]) => topic !== REJECTION || atMs > source.atMs,
  );
  const settled = (finding: Finding): Finding =>
    finding.sourceId === source.sourceId
      ? { ...finding, concerns: reviewedConcerns(finding.concerns, review) }
      : finding;
  return Object.fromEntries(kept.map(([topic, finding]) => [topic, settled(finding)]));
}

function rejection(reason: string): Concern {
  return {
    code: 'rejected_by_analyst',
    message: `An analyst rejected it: ${reason}`,
    weight: 90,
    verdict: 'reject',
  };
}
