// How the outcomes of a verification change its subject's standing. Pure.
import type { VerificationStatus } from '../../platform/database/generated/enums.js';
import { type Concern, SANCTIONS_HIT } from '../../subjects/risk.js';
import { type Finding, hitTopic, type Standing, withFinding } from '../../subjects/standing.js';
import { CHECKS } from '../checks/catalog.js';
import { DETAILS } from '../checks/check.js';
import { didRun } from '../checks/outcome.js';
import type { CheckResult } from '../verification-record.js';
import { concernsOf } from './judge.js';

/** What a registry holds against an identifier is not answered by showing another one. */
const FLAGS = ['identifier_blocked', 'identifier_watchlisted'];
/** A mistyped account number must not make a verified customer a rejected one. */
const MAX_DETAIL_WEIGHT = 45;

type Source = Omit<Finding, 'concerns'> & { status: VerificationStatus };

/** Gives the same object when the verification changes nothing. */
export function standingAfter(before: Standing, results: CheckResult[], source: Source): Standing {
  let standing = before;
  for (const topic of new Set(results.map(topicOf))) {
    const concerns = topicConcerns(
      results.filter((result) => topicOf(result) === topic),
      standing[topic],
      source.status,
    );
    if (concerns) standing = withFinding(standing, topic, findingOf(source, concerns));
  }
  const ran = results.filter(({ outcome }) => didRun(outcome));
  for (const { type, outcome } of ran) {
    const flags = outcome.concerns.filter(({ code }) => FLAGS.includes(code));
    const topic = `flags:${type}`;
    if (flags.length > 0 || topic in standing)
      standing = withFinding(standing, topic, findingOf(source, flags));
  }
  const hits = ran
    .flatMap(({ outcome }) => outcome.concerns)
    .filter(({ code }) => code === SANCTIONS_HIT);
  return hits.length > 0
    ? withFinding(standing, hitTopic(source.sourceId), findingOf(source, hits))
    : standing;
}

function topicOf({ type }: CheckResult): string {
  const { topic } = CHECKS[type];
  return topic === DETAILS ? `${DETAILS}:${type}` : topic;
}

/** Undefined where the earlier finding stands. */
function topicConcerns(
  results: CheckResult[],
  earlier: Finding | undefined,
  status: VerificationStatus,
): Concern[] | undefined {
  const ran = results.filter(({ outcome }) => didRun(outcome));
  const isAdverse = ran.some(({ outcome }) => outcome.status !== 'passed');
  const isUnfinished = status === 'pending' || status === 'expired';
  // Bad news counts at once. Good news waits for the whole verification, and for every check to run.
  if (!isAdverse && (isUnfinished || (earlier && ran.length < results.length))) return undefined;
  const concerns = (isUnfinished ? ran : results).flatMap(subjectsShare);
  // A doubt does not undo a failure.
  const isDoubt = isAdverse && !concerns.some(rejects);
  return isDoubt ? [...(earlier?.concerns.filter(rejects) ?? []), ...concerns] : concerns;
}

/** Without those that have topics of their own. */
function subjectsShare(result: CheckResult): Concern[] {
  const concerns = concernsOf(result).filter(
    ({ code }) => code !== SANCTIONS_HIT && !FLAGS.includes(code),
  );
  if (CHECKS[result.type].topic !== DETAILS) return concerns;
  return concerns.map((concern) => ({
    ...concern,
    weight: Math.min(concern.weight, MAX_DETAIL_WEIGHT),
    verdict: concern.verdict && 'review',
  }));
}

function rejects({ verdict }: Concern): boolean {
  return verdict === 'reject';
}

function findingOf({ sourceId, atMs }: Source, concerns: Concern[]): Finding {
  return { sourceId, atMs, concerns };
}
