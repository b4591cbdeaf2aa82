import type { BacktestBaseline } from '../../platform/database/generated/enums.js';
import type { Hit } from '../../rules/engine/evaluate.js';
import type { Policy } from '../../rules/engine/policy.js';
import { addEffect, type Impact, noImpact, offerExample } from '../impact.js';
import { verdictOf } from '../../rules/engine/scoring.js';
import type { Life } from './life.js';
import type { Recorded } from './replay.repository.js';

/** How the replay's matches compare with the hits that the rule had at the time. */
export interface HitComparison {
  kept: number;
  gained: number;
  lost: number;
}

export interface Results extends Impact {
  evaluated: number;
  recordedHits: HitComparison;
}

export interface Question {
  ruleId: string;
  baseline: BacktestBaseline;
  policy: Policy;
}

/** What the rule under test made of one payment. */
export interface Trial {
  life: Life;
  recorded: Recorded;
  day: string;
  hit: Hit | undefined;
}

export function noResults(): Results {
  return { ...noImpact(), evaluated: 0, recordedHits: { kept: 0, gained: 0, lost: 0 } };
}

/** Both sides are decided by one policy, so that only the rule can make them differ. */
export function addTrial(results: Results, question: Question, trial: Trial): void {
  const { ruleId, baseline, policy } = question;
  const { life, recorded, day, hit } = trial;
  const { alertStatus, evaluation } = recorded;
  const others = evaluation.hits.filter((other) => other.ruleId !== ruleId);
  const before = verdictOf(baseline === 'RECORDED' ? evaluation.hits : others, policy);
  const after = verdictOf(hit ? [...others, hit] : others, policy);

  results.evaluated++;
  const hadHit = others.length < evaluation.hits.length;
  if (hit) results.recordedHits[hadHit ? 'kept' : 'gained']++;
  else if (hadHit) results.recordedHits.lost++;
  addEffect(results, { day, matched: hit !== undefined, before, after, alertStatus });
  if (!hit && before.decision === after.decision) return;

  const { body, timeMs } = life.payment;
  offerExample(results, {
    transactionId: life.id,
    externalId: body.id,
    timestamp: new Date(timeMs).toISOString(),
    amount: body.amount,
    currency: body.currency,
    explanation: hit?.explanation ?? null,
    from: before.decision,
    to: after.decision,
    alertStatus,
  });
}
