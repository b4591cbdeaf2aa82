import type { Decision } from '../../platform/database/generated/enums.js';
import type { Accepted } from '../../rules/engine/assess.js';
import type { PastPayment } from '../../rules/engine/history/past-payment.js';
import type { PaymentTraits } from '../../rules/engine/history/traits.js';
import type { TransactionState } from '../../transactions/decision/decided-transaction.js';
import {
  currentStatus,
  fullAmount,
  type LifecycleMessage,
  messageOf,
} from '../../transactions/decision/lifecycle.js';
import { toPastPayment } from '../../transactions/history/to-past-payment.js';

/** A stored payment with all that has happened to it, and when in the tenant's order. */
export interface Life extends Accepted {
  traits: PaymentTraits;
  decision: Decision;
  firstBaseAmountMinor: bigint | undefined;
  updates: (LifecycleMessage & { sequence: number })[];
  settlement: { sequence: number; decision: Decision } | undefined;
  today: TransactionState;
}

/** What was known of a payment just after `sequence`. */
function stateAt(life: Life, sequence: number): TransactionState {
  const updates = life.updates.filter((update) => update.sequence <= sequence);
  const messages = [messageOf(life.payment), ...updates];
  const amountMinor = fullAmount(messages);
  const { settlement, decision } = life;
  const finalDecision =
    settlement && settlement.sequence <= sequence ? settlement.decision : decision;
  return {
    amountMinor,
    baseAmountMinor: worthOf(amountMinor, life),
    baseCurrency: life.today.baseCurrency,
    lifecycleStatus: currentStatus(messages),
    finalDecision,
    stoppedByAnalyst: decision === 'REVIEW' && finalDecision === 'BLOCK',
  };
}

export function pastPaymentAt(life: Life, sequence: number, baseCurrency: string): PastPayment {
  return toPastPayment({ ...life, state: stateAt(life, sequence) }, baseCurrency);
}

/**
 * An amount grows when a partial refund arrives before its payment. Only the first and the last
 * conversion are stored, so one between them is taken at the rate of the last.
 */
function worthOf(amountMinor: bigint, life: Life): bigint | undefined {
  const { today, payment } = life;
  if (amountMinor === today.amountMinor) return today.baseAmountMinor;
  if (amountMinor === payment.amountMinor) return life.firstBaseAmountMinor;
  return today.baseAmountMinor && (today.baseAmountMinor * amountMinor) / today.amountMinor;
}
