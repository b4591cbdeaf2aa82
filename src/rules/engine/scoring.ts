import type { Decision, RuleAction } from '../../platform/database/generated/enums.js';
import type { RiskThresholds } from './policy.js';

/** From the least that a hit may cause to the most. */
export const ACTIONS: readonly RuleAction[] = ['ALERT', 'CHALLENGE', 'REVIEW', 'BLOCK'];

export interface Weighted {
  severity: number;
  action: RuleAction;
  /** Its action is taken whatever the thresholds. */
  binding?: boolean;
}

/**
 * Treats severities as independent chances, so more evidence always raises the result and never
 * past 100. Rounding makes a lone severity come out as itself, to equal a threshold.
 */
export function combine(severities: number[]): number {
  const remainder = severities.reduce((product, severity) => product * (1 - severity / 100), 1);
  return roundScore(100 * (1 - remainder));
}

/** Whether a challenge can be offered, cannot, or has been passed already. */
export type ChallengeMode = 'on' | 'off' | 'passed';

const IN_PLACE_OF_CHALLENGE = { on: 'CHALLENGE', off: 'REVIEW', passed: 'ALLOW' } as const;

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

function roundScore(score: number): number {
  return Math.round(score * 1e6) / 1e6;
}
