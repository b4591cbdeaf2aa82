import type { RiskLevel, Verdict } from '../platform/database/generated/enums.js';
import { combine } from '../platform/scores/combine.js';

export const SANCTIONS_HIT = 'sanctions_hit';
export const PEP_HIT = 'pep_hit';

/** The score at which each level begins. */
export const LEVEL_STARTS: Record<RiskLevel, number> = { low: 0, medium: 30, high: 70 };

/** One reason in an assessment. With no weight and no verdict, it only says what went well. */
export interface Concern {
  code: string;
  message: string;
  /** From 0 to 100. */
  weight: number;
  /** The least that it causes, whatever the score. */
  verdict?: Exclude<Verdict, 'approve'>;
}

export interface Risk {
  score: number;
  level: RiskLevel;
  decision: Verdict;
  /** The heaviest first. */
  explanations: Concern[];
}

/** Weights combine like severities. One code counts once: three outages are not three risks. */
export function assessRisk(concerns: Concern[]): Risk {
  const unrepeated = new Map(
    concerns.map((concern) => [`${concern.code} ${concern.message}`, concern]),
  );
  const explanations = [...unrepeated.values()].sort((a, b) => b.weight - a.weight);
  const distinct = explanations.filter(
    ({ code }, index) => explanations.findIndex((one) => one.code === code) === index,
  );
  const score = combine(distinct.map(({ weight }) => weight));
  const level = levelOf(score);
  return { score, level, decision: decisionOf(concerns, level), explanations };
}

function levelOf(score: number): RiskLevel {
  if (score >= LEVEL_STARTS.high) return 'high';
  return score >= LEVEL_STARTS.medium ? 'medium' : 'low';
}

/** A score alone never rejects: that takes a failed check, or a person. */
function decisionOf(concerns: Concern[], level: RiskLevel): Verdict {
  if (concerns.some(({ verdict }) => verdict === 'reject')) return 'reject';
  return level === 'high' || concerns.some(({ verdict }) => verdict === 'review')
    ? 'review'
    : 'approve';
}
