import type { AlertStatus, Decision } from '../platform/database/generated/enums.js';
import { type AlertCounts, countAlerts } from './outcomes.js';
import type { Verdict } from '../rules/engine/scoring.js';

export const MAX_EXAMPLES = 20;

/** What a rule makes of a payment. */
export interface Effect {
  day: string;
  matched: boolean;
  before: Verdict;
  after: Verdict;
  /** Of the alert that the payment really has. */
  alertStatus: AlertStatus | null;
}

export interface Example {
  transactionId: string;
  externalId: string;
  timestamp: string;
  amount: number;
  currency: string;
  /** Null for a payment that the rule matched at the time and no longer does. */
  explanation: string | null;
  from: Decision;
  to: Decision;
  alertStatus: AlertStatus | null;
}

/** Effects added up. It is plain JSON, so that a backtest can save it and go on later. */
export interface Impact {
  days: Record<string, { matched: number; alerts: number }>;
  decisionChanges: { from: Decision; to: Decision; count: number }[];
  addedAlerts: number;
  removedAlerts: number;
  alertCounts: AlertCounts;
  examples: Example[];
}

export function noImpact(): Impact {
  return {
    days: {},
    decisionChanges: [],
    addedAlerts: 0,
    removedAlerts: 0,
    alertCounts: {},
    examples: [],
  };
}

export function addEffect(impact: Impact, effect: Effect, payments = 1): void {
  const { before, after } = effect;
  const day = (impact.days[effect.day] ??= { matched: 0, alerts: 0 });
  if (effect.matched) {
    day.matched += payments;
    if (after.flagged) day.alerts += payments;
    countAlerts(impact.alertCounts, effect.alertStatus, payments);
  }
  if (after.flagged && !before.flagged) impact.addedAlerts += payments;
  if (before.flagged && !after.flagged) impact.removedAlerts += payments;
  if (before.decision !== after.decision) addChange(impact, effect, payments);
}

/** Once there are enough, one whose decision changes takes the place of one whose does not. */
export function offerExample({ examples }: Impact, example: Example): void {
  if (examples.length < MAX_EXAMPLES) {
    examples.push(example);
  } else if (example.from !== example.to) {
    const index = examples.findLastIndex(({ from, to }) => from === to);
    if (index >= 0) examples[index] = example;
  }
}

function addChange({ decisionChanges }: Impact, { before, after }: Effect, count: number): void {
  const [from, to] = [before.decision, after.decision];
  const known = decisionChanges.find((change) => change.from === from && change.to === to);
  if (known) known.count += count;
  else decisionChanges.push({ from, to, count });
}
