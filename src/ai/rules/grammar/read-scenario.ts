import type { Policy } from '../../../rules/engine/policy.js';
import type { Proposal } from '../proposal.js';
import { refuseAmbiguity } from './ambiguity.js';
import { logicOf } from './logic.js';
import { applyNegations } from './negation.js';
import { outcomeOf, withoutImpliedAlert } from './outcome.js';
import { scan } from './scan.js';
import { bindTotals } from './totals.js';

const MAX_NAME_LENGTH = 80;

/** Reads a scenario in English as a rule. It throws `NotUnderstood` unless it reads every word. */
export function readScenario(scenario: string, policy: Policy): Proposal {
  const description = scenario.replace(/\s+/g, ' ').trim();
  const scanned = scan(withPlainPunctuation(description), policy);
  const stated = withoutImpliedAlert(applyNegations(scanned));
  refuseAmbiguity(stated);
  const clauses = bindTotals(stated);
  const { assumptions: ofLogic, ...logic } = logicOf(clauses, policy.baseCurrency);
  const { assumptions: ofOutcome, ...outcome } = outcomeOf(clauses, policy.thresholds);
  const ofWords = clauses.flatMap(({ assumption }) => assumption ?? []);
  return {
    rule: { name: nameOf(description), description, ...outcome, ...logic },
    assumptions: [...ofWords, ...ofLogic, ...ofOutcome],
  };
}

function withPlainPunctuation(text: string): string {
  return text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[–—]/g, '-');
}

function nameOf(description: string): string {
  const sentence = description.charAt(0).toUpperCase() + description.slice(1).replace(/\.$/, '');
  if (sentence.length <= MAX_NAME_LENGTH) return sentence;
  return `${sentence.slice(0, MAX_NAME_LENGTH).replace(/ \S*$/, '')}…`;
}
