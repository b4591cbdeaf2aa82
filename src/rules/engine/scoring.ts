import type { Decision, RuleAction } from '../../platform/database/generated/enums.js';
import type { Policy, RiskThresholds } from './policy.js';
import { combine } from '../../platform/scores/combine.js';

/** From the least that a hit may cause to the most. */
export const ACTIONS: readonly RuleAction[] = ['ALERT', 'CHALLENGE', 'REVIEW', 'BLOCK'];

export interface Weighted {
  severity: number;
  action: RuleAction;
  /** Its action is taken whatever the thresholds. */
  binding?: boolean;
}

/** Whether a challenge can be offered, cannot, or has been passed already. */
export type ChallengeMode = 'on' | 'off' | 'passed';

const IN_PLACE_OF_CHALLENGE = { on: 'CHALLENGE', off: 'REVIEW', passed: 'ALLOW' } as const;

export interface Verdict {
  decision: Decision;
  /** Whether it calls for an alert. */
  flagged: boolean;
}

/** What comes of a payment that has these hits. */
export function verdictOf(hits: Weighted[], { thresholds, challenges }: Policy): Verdict {
  const decision = decide(hits, thresholds, challenges);
  const isRisky = scoreFrom('ALERT', hits) >= thresholds.low;
  return { decision, flagged: decision !== 'ALLOW' || isRisky || hits.some((hit) => hit.binding) };
}

export function decide(
  hits: Weighted[],
  thresholds: RiskThresholds,
  challenges: ChallengeMode,
): Decision {
  const isBound = (to: RuleAction): boolean => hits.some((hit) => hit.binding && hit.action === to);
  if (isBound('BLOCK') || scoreFrom('BLOCK', hits) >= thresholds.high) return 'BLOCK';
  if (isBound('REVIEW') || scoreFrom('REVIEW', hits) >= thresholds.medium) return 'REVIEW';
  if (scoreFrom('CHALLENGE', hits) >= thresholds.medium) return IN_PLACE_OF_CHALLENGE[challenges];
  return 'ALLOW';
}

/** The combined severity of the hits that may cause `action` or more. */
function scoreFrom(action: RuleAction, hits: Weighted[]): number {
  const strongEnough = hits.filter((hit) => ACTIONS.indexOf(hit.action) >= ACTIONS.indexOf(action));
  return combine(strongEnough.map((hit) => hit.severity));
}
