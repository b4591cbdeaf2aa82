import type { RuleAction } from '../../../platform/database/generated/enums.js';
import type { RiskThresholds } from '../../../rules/engine/policy.js';
import { type Clause, ofType } from './clause.js';

/** The threshold that each action must reach, and the severity that it gets unless one is named. */
const LEVELS: Record<RuleAction, { threshold: keyof RiskThresholds; severity: number }> = {
  ALERT: { threshold: 'low', severity: 50 },
  CHALLENGE: { threshold: 'medium', severity: 70 },
  REVIEW: { threshold: 'medium', severity: 70 },
  BLOCK: { threshold: 'high', severity: 90 },
};

export interface Outcome {
  action: RuleAction;
  severity: number;
  assumptions: string[];
}

/** Unless told otherwise, a rule is severe enough to cause its action by itself. */
export function outcomeOf(clauses: Clause[], thresholds: RiskThresholds): Outcome {
  const [named] = ofType(clauses, 'action');
  const action = named?.action ?? 'REVIEW';
  const threshold = thresholds[LEVELS[action].threshold];
  const [given] = ofType(clauses, 'severity');
  const severity = given?.severity ?? Math.max(LEVELS[action].severity, threshold);

  const assumptions = [];
  if (!named) assumptions.push('No action was named, so the rule holds a payment for review.');
  if (severity < threshold) {
    assumptions.push(
      `By itself, severity ${severity} is under the ${threshold} that ${action} needs.`,
    );
  }
  return { action, severity, assumptions };
}

/** Every action opens an alert, so "block and alert" or "flag … and block them" names only one. */
export function withoutImpliedAlert(clauses: Clause[]): Clause[] {
  const [first, second] = ofType(clauses, 'action');
  if (!first || !second) return clauses;
  const between = clauses.slice(clauses.indexOf(first) + 1, clauses.indexOf(second));
  const areAboutTheSame =
    / (it|them)\b/i.test(second.text) || between.every(({ type }) => type === 'and');
  const alert = [first, second].find(({ action }) => action === 'ALERT');
  return areAboutTheSame ? clauses.filter((clause) => clause !== alert) : clauses;
}
