import { randomUUID } from 'node:crypto';
import type { AlertOrigin, Decision } from '../platform/database/generated/enums.js';
import { formatMoney } from '../platform/money/money.js';
import { localDay } from '../platform/time/instants.js';
import { type Findings, type Hit, MISSING_RATE } from '../rules/engine/evaluate.js';
import type { Hit as WatchlistHit } from '../screening/hit.js';
import type { DecidedTransaction } from '../transactions/decision/decided-transaction.js';

export interface AlertDraft extends Wording {
  id: string;
  origin: AlertOrigin;
  transaction: Pick<DecidedTransaction, 'id' | 'sequence' | 'payment'>;
  findings: Findings;
  watchlistHits: WatchlistHit[];
  /** Absent for a list change, which decides no payment. */
  decision?: Decision;
  onceKey: string | undefined;
  createdAt: Date;
}

interface Wording {
  narrative: string;
  primaryControl: string;
  ruleFamily: string;
  triggeredControls: string[];
}

type Reason = Pick<Hit, 'ruleId' | 'name' | 'family' | 'explanation'>;

const VERBS = { ALLOW: 'allowed', CHALLENGE: 'challenged', REVIEW: 'held', BLOCK: 'blocked' };

/** A threshold of 0 asks for an alert on every payment, even when nothing fired. */
export const NOTHING_FIRED: Reason = {
  ruleId: 'alert_threshold',
  name: 'Alert threshold',
  family: 'thresholds',
  explanation: 'The alert threshold is 0, so every payment opens an alert.',
};

/** Names a missing rate, which is reported once for each currency and local day. */
export function missingRateKey(
  transaction: DecidedTransaction,
  timezone: string,
): string | undefined {
  const { payment, state } = transaction;
  if (state.baseAmountMinor !== undefined) return undefined;
  return `${MISSING_RATE}:${payment.body.currency}:${localDay(payment.timeMs, timezone)}`;
}

/** The one alert of a transaction. With `onceKey`, it also reports the missing rate. */
export function draftAlert(
  transaction: DecidedTransaction,
  onceKey: string | undefined,
): AlertDraft {
  const { evaluation, evaluatedAt } = transaction;
  const reasons = [...evaluation.hits, ...(onceKey ? missingRateReasons(transaction) : [])];
  return {
    ...describeReasons(summarize(transaction), reasons),
    id: randomUUID(),
    origin: 'PAYMENT',
    transaction,
    findings: evaluation,
    watchlistHits: evaluation.screening?.hits ?? [],
    decision: evaluation.decision,
    onceKey,
    createdAt: evaluatedAt,
  };
}

export function describeReasons(summary: string, reasons: Reason[]): Wording {
  const [primary = NOTHING_FIRED, ...others] = reasons;
  const all = [primary, ...others];
  const explanations = all.map(({ name, explanation }) => `${name}: ${explanation}`);
  return {
    narrative: [summary, ...explanations].join(' '),
    primaryControl: primary.ruleId,
    ruleFamily: primary.family,
    triggeredControls: all.map(({ ruleId }) => ruleId),
  };
}

function missingRateReasons({ evaluation }: DecidedTransaction): Reason[] {
  return evaluation.signals
    .filter(({ key }) => key === MISSING_RATE)
    .map(({ key, label, explanation }) => ({
      ruleId: key,
      name: label,
      family: 'coverage',
      explanation,
    }));
}

function summarize({ payment: { body, amountMinor }, evaluation }: DecidedTransaction): string {
  return (
    `${formatMoney(amountMinor, body.currency)} from ${body.sender.name} to ${body.receiver.name} ` +
    `was ${VERBS[evaluation.decision]}, with a risk score of ${Math.round(evaluation.riskScore)}.`
  );
}
