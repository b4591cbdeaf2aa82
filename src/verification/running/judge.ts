// From the outcomes of checks to a verification's risk. Pure.
import type {
  Prisma,
  Verification,
  VerificationStatus,
} from '../../platform/database/generated/client.js';
import { toJson } from '../../platform/database/json.js';
import { assessRisk, type Concern, type Risk, SANCTIONS_HIT } from '../../subjects/risk.js';
import { REJECTION, type Standing } from '../../subjects/standing.js';
import { toReview } from '../checks/outcome.js';
import type { CheckResult } from '../verification-record.js';

export interface Judgement extends Risk {
  status: VerificationStatus;
}

type JudgedColumns = Pick<Verification, 'status' | 'decision' | 'riskScore' | 'riskLevel'> & {
  explanations: Prisma.InputJsonValue;
};

export function concernsOf({ type, outcome }: CheckResult): Concern[] {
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
  // Only an analyst settles a sanctions hit, so it goes to the queue whatever else was found.
  if (risk.explanations.some(({ code }) => code === SANCTIONS_HIT))
    return { ...risk, status: 'in_review' };
  if (risk.decision === 'reject') return { ...risk, status: 'completed' };
  if (outcomes.some(({ gap }) => gap?.type === 'expired')) return { ...risk, status: 'expired' };
  return { ...risk, status: risk.decision === 'review' ? 'in_review' : 'completed' };
}

export function columnsOf({
  status,
  decision,
  score,
  level,
  explanations,
}: Judgement): JudgedColumns {
  return {
    status,
    decision,
    riskScore: score,
    riskLevel: level,
    explanations: toJson(explanations),
  };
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
