import type { Decision } from '../platform/database/generated/enums.js';
import { combine } from '../platform/scores/combine.js';
import type { Hit } from '../rules/engine/evaluate.js';
import type { Policy } from '../rules/engine/policy.js';
import { decide } from '../rules/engine/scoring.js';

export interface Verdict {
  decision: Decision;
  flagged: boolean;
}

/** What would come of a payment that had these hits. */
export function verdictOf(hits: Hit[], { thresholds, challenges }: Policy): Verdict {
  const decision = decide(hits, thresholds, challenges);
  const isRisky = combine(hits.map(({ severity }) => severity)) >= thresholds.low;
  return { decision, flagged: decision !== 'ALLOW' || isRisky || hits.some((hit) => hit.binding) };
}
