// From the outcomes of checks to a verification's risk, and to its subject's standing. Pure.
import type { VerificationStatus } from '../../platform/database/generated/enums.js';
import { assessRisk, type Concern, type Risk } from '../../subjects/risk.js';
import { REJECTION, type Standing, withFinding } from '../../subjects/standing.js';
import { CHECKS } from '../checks/catalog.js';
import { didRun, toReview } from '../checks/outcome.js';
import type { CheckResult } from '../verification-record.js';

export interface Judgement extends Risk {
  status: VerificationStatus;
}

function concernsOf({ type, outcome }: CheckResult): Concern[] {
  if (outcome.status === 'pending')
    return [toReview('check_pending', 0, `The ${type} check has not finished.`)];
  if (outcome.gap)
    return [toReview('coverage_gap', 30, `The ${type} check could not run: ${outcome.gap.reason}`)];
  const passed = { code: 'check_passed', message: `The ${type} check passed.`, weight: 0 };
  return outcome.status === 'passed' ? [...outcome.concerns, passed] : outcome.concerns;
}

/** `about` is what is known of the subject apart from these checks. */
export function judge(results: CheckResult[], about: Concern[]): Judgement {
  const risk = assessRisk([...results.flatMap(concernsOf), ...about]);
  const outcomes = results.map(({ outcome }) => outcome);
  if (outcomes.some(({ status }) => status === 'pending')) return { ...risk, status: 'pending' };
  if (risk.decision === 'reject') return { ...risk, status: 'completed' };
  if (outcomes.some(({ gap }) => gap?.type === 'expired')) return { ...risk, status: 'expired' };
  return { ...risk, status: risk.decision === 'review' ? 'in_review' : 'completed' };
}

export function subjectConcerns(standing: Standing, sharesIdentifier: boolean): Concern[] {
  const rejected = toReview(
    'previously_rejected',
    60,
    'An analyst has rejected this subject before.',
  );
  const shared = {
    code: 'identifier_shared',
    message: 'Another subject has the same identifier.',
    weight: 10,
  };
  return [...(REJECTION in standing ? [rejected] : []), ...(sharesIdentifier ? [shared] : [])];
}

/** Gives the same object when the verification changes nothing. */
export function standingAfter(
  before: Standing,
  results: CheckResult[],
  source: { sourceId: string; atMs: number; status: VerificationStatus },
): Standing {
  const { sourceId, atMs, status } = source;
  const isOpenOrAbandoned = status === 'pending' || status === 'expired';
  let standing = before;
  for (const topic of new Set(results.map(({ type }) => CHECKS[type].topic))) {
    const onTopic = results.filter(({ type }) => CHECKS[type].topic === topic);
    const ran = onTopic.filter(({ outcome }) => didRun(outcome));
    const isAdverse = ran.some(({ outcome }) => outcome.status !== 'passed');
    // Bad news counts at once. Good news waits for the whole verification.
    if (isOpenOrAbandoned && !isAdverse) continue;
    // An outage does not undo what was found before.
    if (ran.length < onTopic.length && !isAdverse && topic in standing) continue;
    const concerns = (isOpenOrAbandoned ? ran : onTopic).flatMap(concernsOf);
    standing = withFinding(standing, topic, { sourceId, atMs, concerns });
  }
  return standing;
}
