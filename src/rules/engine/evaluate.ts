import type { Decision } from '../../platform/database/generated/enums.js';
import { combine } from '../../platform/scores/combine.js';
import { readSignals } from './behavior/read-signals.js';
import type { Signal } from './behavior/signal.js';
import type { Facts, FactValue } from './facts.js';
import { MAX_INVOLVED } from './history/stretch.js';
import type { Payment } from './payment.js';
import type { Check, Finding, Ruleset } from './ruleset.js';
import { verdictOf, type Weighted } from './scoring.js';

export const MISSING_RATE = 'missing_fx_rate';

export interface Hit extends Weighted {
  ruleId: string;
  version: number;
  name: string;
  family: string;
  description: string;
  /** What was seen, with figures. */
  explanation: string;
  /** The latest of the payments that make up the pattern. */
  transactionIds?: string[];
}

export interface Findings {
  /** The most severe first. */
  hits: Hit[];
  riskScore: number;
}

export interface Evaluation extends Findings {
  decision: Decision;
  /** Whether its risk calls for an alert. */
  flagged: boolean;
  signals: Signal[];
  anomalyScore: number;
  facts: Record<string, FactValue>;
  rulesetVersion: number;
  /** What shadow rules would have added. Absent when none fired. */
  shadowHits?: Hit[];
}

/** Decides one payment. It reads no clock and does no I/O, so the same input decides the same. */
export function evaluate(payment: Payment, facts: Facts, ruleset: Ruleset): Evaluation {
  const { hits, riskScore } = weigh(ruleset.sieve(payment, facts), payment, facts);
  const signals = readSignals(payment, facts);
  if (facts.baseAmountMinor === undefined) signals.push(missingRateSignal(payment, ruleset));

  const { decision, flagged } = verdictOf(hits, ruleset.policy);
  const evaluation = {
    decision,
    riskScore,
    flagged,
    hits,
    signals,
    anomalyScore: combine(signals.map((signal) => signal.riskPoints)),
    facts: facts.used,
    rulesetVersion: ruleset.version,
  };
  if (!ruleset.shadowSieve) return evaluation;

  // The figures that shadow rules read are no evidence for the decision.
  evaluation.facts = { ...facts.used };
  const shadowHits = weigh(ruleset.shadowSieve(payment, facts), payment, facts).hits;
  return shadowHits.length > 0 ? { ...evaluation, shadowHits } : evaluation;
}

export function weigh(checks: readonly Check[], payment: Payment, facts: Facts): Findings {
  const hasRate = facts.baseAmountMinor !== undefined;
  const hits: Hit[] = [];
  for (const check of checks) {
    if (check.needsRate && !hasRate) continue;
    const found = check.test(payment, facts);
    if (found === undefined) continue;
    hits.push(toHit(check, typeof found === 'string' ? { explanation: found } : found));
  }
  if (hits.length === 0) return { hits, riskScore: 0 };
  hits.sort((a, b) => b.severity - a.severity);
  return { hits, riskScore: combine(hits.map((hit) => hit.severity)) };
}

function toHit(check: Check, { explanation, strength, involved }: Finding): Hit {
  const { id: ruleId, version, name, family, action } = check;
  const description = check.description ?? explanation;
  const severity =
    strength === undefined ? check.severity : Math.round(check.severity * strength * 100) / 100;
  const hit: Hit = { ruleId, description, severity, action, name, family, version, explanation };
  if (check.binding) hit.binding = true;
  if (involved?.length) hit.transactionIds = involved.slice(0, MAX_INVOLVED).map(({ id }) => id);
  return hit;
}

function missingRateSignal(payment: Payment, { checks, policy }: Ruleset): Signal {
  const skipped = checks.filter((check) => check.needsRate || check.needsRateFor?.(payment));
  return {
    key: MISSING_RATE,
    label: 'No exchange rate',
    value: skipped.map((check) => check.id),
    riskPoints: 0,
    explanation:
      `There is no rate from ${payment.body.currency} to ${policy.baseCurrency}, so these checks could ` +
      `not run: ${skipped.map((check) => check.name).join(', ')}. ` +
      'Set one in fxRates, or send monetaryContext.',
  };
}
